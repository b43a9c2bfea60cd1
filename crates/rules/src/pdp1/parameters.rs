//! The constants of the listing's first page, the six sense switches, and two of ours.

use crate::Domain::Boolean;
use crate::parameter::parameters;

parameters! {
    for _only_one: ();

    /// Torpedoes that each ship starts a round with.
    torpedoes: u32 = 32, 1..=4094, "torpedoes", NextRound;
    /// Slows the launch of a torpedo: each step up halves its speed.
    torpedo_speed_shift: u32 = 4, 0..=9, "halvings", NextShot;
    /// The wait between two shots.
    reload_ticks: u32 = 16, 1..=4095, "ticks", NextShot;
    /// How long a torpedo runs. A round ends twice this long after the fight does.
    torpedo_life: u32 = 96, 1..=4095, "ticks", NextShot;
    /// Fuel that each ship starts a round with. A tick of thrust burns about 7.6.
    fuel: u32 = 8192, 0..=131_071, "flame dots", NextRound;
    /// How fast a ship turns, or with angular momentum how fast its spin changes.
    turn_rate: i32 = 8, 0..=1023, "1/128 radian a tick", AtOnce;
    /// Weakens the engine: each step up halves its thrust.
    thrust_shift: u32 = 4, 0..=9, "halvings", AtOnce;
    /// The square of the distance within which the star captures a ship.
    capture_radius_squared: u32 = 1, 0..=7938, "(8 points)²", AtOnce;
    /// Half the width of the octagon within which two objects collide.
    collision_radius: i32 = 3072, 0..=65_535, "1/256 point", AtOnce;
    /// Fills out the octagon's corners: 0 gives a diamond, and the collision radius a square.
    collision_corner: i32 = 1536, 0..=65_535, "1/256 point", AtOnce;
    /// Whether the first ship is the needle. If not, both look like the wedge.
    distinct_outlines: bool = true, Boolean, "", NextRound;
    /// Straightens the paths of torpedoes: the lower, the more they curve; at 8 and 9 not at all.
    warpage_shift: u32 = 9, 0..=9, "halvings", AtOnce;
    /// Jumps that each ship can make in a round.
    hyperspace_jumps: u32 = 8, 0..=4095, "jumps", NextRound;
    /// How long a ship that jumps stays hidden.
    hyperspace_ticks: u32 = 32, 1..=4095, "ticks", NextJump;
    /// How long it then shows as a helpless dot.
    breakout_ticks: u32 = 64, 1..=4095, "ticks", NextBreakout;
    /// The wait from a return until the next jump.
    recharge_ticks: u32 = 128, 1..=4095, "ticks", NextReturn;
    /// How far a jump can go: each step up doubles the reach, and 9 is anywhere.
    hyperspace_distance_shift: u32 = 9, 0..=9, "doublings", NextBreakout;
    /// How fast a ship can come out of a jump: each step up doubles the speed.
    hyperspace_speed_shift: u32 = 4, 0..=9, "doublings", NextBreakout;
    /// What each jump adds to the chance of exploding on return.
    hyperspace_risk: i32 = 16_384, 0..=131_071, "1/131072", NextReturn;

    /// Sense switch 1: turning changes a ship's spin, which must be stopped again.
    angular_momentum: bool = false, Boolean, "", AtOnce;
    /// Sense switch 2: the star has a quarter of its pull.
    light_star: bool = false, Boolean, "", AtOnce;
    /// Sense switch 3: dead. It was meant to need a fresh press for each shot, but version 3.1
    /// never remembers the last press.
    single_shot: bool = false, Boolean, "", Never;
    /// Sense switch 4: the sky is not drawn.
    no_background: bool = false, Boolean, "", AtOnce;
    /// Sense switch 5: the star destroys a ship instead of throwing it to the corner.
    star_kills: bool = false, Boolean, "", AtOnce;
    /// Sense switch 6: there is no star.
    no_star: bool = false, Boolean, "", AtOnce;

    /// Ours: the share of its speed that a ship loses in each tick. A little, such as 0.01, makes
    /// flying much easier to follow.
    viscosity: f64 = 0.0, 0.0..=1.0, "a tick", AtOnce;
    /// Ours: the star pushes ships away instead of pulling them.
    repulsive_star: bool = false, Boolean, "", AtOnce;
}

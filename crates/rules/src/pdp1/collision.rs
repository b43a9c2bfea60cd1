//! The octagon test.

use super::Game;
use super::table::{Kind, Slot, Slots};
use super::word::Pair;
use crate::{Cause, Event, Observer};

impl Game {
    /// Tests an object against each in a higher slot. The scan goes on after a hit, so one object
    /// can destroy several.
    #[inline]
    pub(super) fn collide(&mut self, slot: Slot, higher: Slots, observer: &mut impl Observer) {
        let rivals = higher.among(self.table[slot].rivals).among(self.table.colliding());
        let (here, radius) = (self.table[slot].position, self.parameters.collision_radius);
        if rivals.into_iter().any(|other| roughly_within(here, self.table[other].position, radius))
        {
            self.test_exactly(slot, rivals, observer);
        }
    }

    #[cold]
    fn test_exactly(&mut self, slot: Slot, rivals: Slots, observer: &mut impl Observer) {
        let (here, kind) = (self.table[slot].position, self.table[slot].kind);
        let radius = self.parameters.collision_radius;
        for other in rivals {
            let gap = here - self.table[other].position;
            let (dx, dy) = (gap.x.abs(), gap.y.abs());
            if dx < radius && dy < radius && dx + dy < radius + self.parameters.collision_corner {
                self.destroy_both([(slot, kind), (other, self.table[other].kind)], observer);
            }
        }
    }

    #[cold]
    fn destroy_both(&mut self, [a, b]: [(Slot, Kind); 2], observer: &mut impl Observer) {
        let sizes = u32::from(self.table[a.0].size + self.table[b.0].size);
        let countdown = (sizes / 256).saturating_sub(1).max(1);
        for ((slot, _), (_, struck_by)) in [(a, b), (b, a)] {
            let cause = match struck_by {
                Kind::Torpedo { fired_by } => Cause::Torpedo { fired_by },
                _ => Cause::Collision,
            };
            match self.table[slot].kind {
                Kind::Flying | Kind::BreakingOut => {
                    self.kill(slot.seat(), cause, countdown, observer)
                }
                _ => self.table.make(slot, Kind::Explosion, countdown),
            }
        }
        if let (Kind::Torpedo { fired_by: one }, Kind::Torpedo { fired_by: other }) = (a.1, b.1) {
            observer.event(Event::Intercepted([one, other]));
        }
    }
}

/// A cheap first look, which wraps at 2¹⁸ and so allows a unit more. It passes few pairs.
#[inline]
fn roughly_within(a: Pair, b: Pair, radius: i32) -> bool {
    let near = |a: i32, b: i32| (a + radius - b) & 0x3FFFF <= 2 * radius;
    near(a.x, b.x) && {
        std::hint::cold_path();
        near(a.y, b.y)
    }
}

//! A match that is being played, against the clock.

use spacewar_rules::{Change, Controls, Game, PerShip, RuleSet, Rules, Scene, Setup};
use spacewar_timeline::Timeline;

use crate::pace::Pace;
use crate::preferences::Preferences;

pub struct Session {
    timeline: Timeline,
    scene: Scene,
    pace: Pace,
}

impl Session {
    pub fn new(setup: Setup, pilots: PerShip<String>) -> Session {
        let timeline = Timeline::new(setup, pilots);
        Session { scene: timeline.game().preview(), timeline, pace: Pace::new() }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn rules(&self) -> RuleSet {
        self.game().rule_set()
    }

    /// The latest tick's picture, or that of a round about to start.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// How far through that tick the clock is, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.pace.phase()
    }

    /// Lets real time pass. Call [`tick_if_due`](Self::tick_if_due) until it has caught up.
    pub fn wait(&mut self, seconds: f32, preferences: &Preferences) {
        self.pace.wait(seconds, preferences.speed);
    }

    pub fn tick_if_due(
        &mut self,
        preferences: &Preferences,
        controls: impl FnOnce() -> PerShip<Controls>,
    ) -> Option<&Scene> {
        if !self.pace.is_due() || self.timeline.is_full() {
            return None;
        }
        self.timeline.step(controls(), &mut self.scene);
        self.pace.begin_tick(self.rules(), &self.scene, preferences.uneven_pace);
        Some(&self.scene)
    }

    pub fn apply(&mut self, change: Change) -> anyhow::Result<()> {
        Ok(self.timeline.apply(change)?)
    }
}

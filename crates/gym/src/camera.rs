//! Pictures of an episode. A camera follows the history with a game of its own, so stepping pays nothing for it.

use spacewar_display::Monitor;
use spacewar_rules::{Game, Rules, Scene};

use crate::{History, Task};

#[derive(Default)]
pub(crate) struct Camera {
    /// The episode that it has been following, by its entropy.
    following: Option<(u64, Game)>,
    monitor: Monitor,
    scene: Scene,
}

impl Camera {
    /// Fills a square of red, green and blue. A screen of another shape is centred on black.
    pub fn shoot(&mut self, task: &Task, history: &History, side: usize, out: &mut [[u8; 3]]) {
        let ticks = history.controls.len();
        self.following.take_if(|(entropy, game)| {
            *entropy != history.entropy || !(1..=ticks as u64).contains(&game.tick())
        });
        let (_, game) = self.following.get_or_insert_with(|| {
            self.monitor.clear();
            (history.entropy, history.setup(task).start())
        });
        if ticks == 0 {
            self.scene = game.preview();
            self.monitor.show(&self.scene);
        }
        for (tick, &controls) in history.controls.iter().enumerate().skip(game.tick() as usize) {
            if tick + Monitor::MEMORY_TICKS < ticks {
                game.step(controls, &mut ());
            } else {
                game.step(controls, &mut self.scene);
                self.monitor.show(&self.scene);
            }
        }
        let frame = self.monitor.draw(Monitor::resting_phase(self.scene.screen), [side as u32; 2]);
        let (left, top) = ((side - frame.width as usize) / 2, (side - frame.height as usize) / 2);
        out.fill([0; 3]);
        for (row, ours) in
            frame.pixels.chunks(frame.width as usize).zip(out.chunks_mut(side).skip(top))
        {
            ours[left..]
                .iter_mut()
                .zip(row)
                .for_each(|(ours, &[red, green, blue, _])| *ours = [red, green, blue]);
        }
    }
}

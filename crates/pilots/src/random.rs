//! The baseline that mashes the controls.

use spacewar_rules::Controls;

use crate::dice::Dice;

#[derive(Clone, Debug, Default)]
pub struct Random {
    held: Controls,
    ticks_left: u32,
}

impl Random {
    #[inline]
    pub fn controls(&mut self, dice: &mut Dice) -> Controls {
        if self.ticks_left == 0 {
            self.choose(dice);
        }
        self.ticks_left -= 1;
        self.held
    }

    #[cold]
    fn choose(&mut self, dice: &mut Dice) {
        self.held = [Controls::NONE, Controls::LEFT, Controls::RIGHT][dice.below(3) as usize];
        for (control, one_in) in
            [(Controls::THRUST, 2), (Controls::FIRE, 2), (Controls::HYPERSPACE, 100)]
        {
            self.held.set(control, dice.below(one_in) == 0);
        }
        self.ticks_left = 1 + dice.below(30);
    }
}

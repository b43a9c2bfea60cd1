//! What a kiosk says while nobody is playing.

use spacewar_rules::RuleSet;

use super::{name_plate, paragraph};
use crate::window::Window;
use crate::window::menu::Menu;
use crate::window::theme::{self, FLASH, ROW};

fn history(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Pdp1 => {
            "In 1962 Steve Russell and his friends at MIT wrote this game for the PDP-1 computer, to show \
             off its round screen. It was copied wherever there was one, and led to the first arcade games."
        }
        RuleSet::System46 | RuleSet::System303 => {
            "Spacewar began at MIT in 1962. This one was written there in the late 1970s for the Lisp Machine, an \
             early personal workstation. Its players changed the laws of physics between rounds."
        }
    }
}

impl Window {
    pub(super) fn placard_page(&mut self, menu: &mut Menu) {
        let rules = self.machine.session.rules();
        name_plate(menu);
        paragraph(menu, history(rules));
        paragraph(
            menu,
            "These are its exact rules. Shoot the other ship, and mind the sun's pull.",
        );
        let start = if self.machine.bindings.touch {
            "Touch the screen to play"
        } else {
            "Press any button to play"
        };
        menu.indented(|ui| {
            self.ship_keys(ui, rules);
            ui.add_space(24.0);
            ui.label(theme::text(start, ROW, FLASH));
        });
    }
}

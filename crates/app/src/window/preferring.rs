//! Putting the player's preferences into effect, and keeping them.

use egui::Context;
use spacewar_display::Look;

use super::Window;
use crate::settings;

impl Window {
    pub(super) fn load_preferences(&mut self) {
        match settings::load(self.machine.host.store()) {
            Ok(settings) => self.saved_preferences = settings.preferences,
            Err(failure) => self.machine.warnings.push(format!("{failure:#}")),
        }
        self.preferences = self.saved_preferences.clone();
    }

    /// Saves any change at once. A kiosk's saved preferences are its operator's, and stay as they are.
    pub(super) fn heed_preferences(&mut self, context: &Context) {
        self.machine.bindings.assigned = self.preferences.controls;
        context.set_zoom_factor(self.preferences.text_size as f32 / 100.0);
        if self.preferences != self.saved_preferences && self.kiosk.is_none() {
            let before = std::mem::replace(&mut self.saved_preferences, self.preferences.clone());
            if let Err(failure) =
                settings::save(self.machine.host.store(), &before, &self.preferences)
            {
                self.captions.warn(format!("That setting is not being kept: {failure:#}"));
            }
        }
    }

    pub(super) fn look(&self) -> Look {
        let (look, browser) = (self.preferences.look, self.machine.host.browser());
        let calm = self.preferences.reduced_motion
            || browser.is_some_and(|browser| browser.prefers_reduced_motion());
        Look { flicker: look.flicker && !calm, flash: look.flash && !calm, ..look }
    }
}

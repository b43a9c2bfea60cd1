//! The browser's shell. `web/page.js` is the other half.

mod host;
mod page;
mod probe;

use std::cell::RefCell;
use std::rc::Rc;

use eframe::{App, Frame, WebOptions, WebRunner};
use egui::{Context, Ui, Visuals};
use wasm_bindgen::prelude::*;

use self::host::WebHost;
use crate::link;
use crate::window::Window;

/// The window, shared with the page's events.
struct Shell(Rc<RefCell<Window>>);

/// Opens the game that the page's address asks for.
pub fn main() {
    let options = WebOptions { dithering: false, ..WebOptions::default() };
    let runner = WebRunner::new();
    std::panic::set_hook(Box::new(|panic| page::fail(&format!("The game has stopped: {panic}"))));
    let shell = |made: &eframe::CreationContext| {
        let machine = link::open(Box::new(WebHost::default()), &page::address());
        let window = Rc::new(RefCell::new(Window::new(&made.egui_ctx, machine)));
        let (closing, context) = (window.clone(), made.egui_ctx.clone());
        page::started(
            Closure::<dyn Fn()>::new(host::wake_speaker).into_js_value(),
            Closure::<dyn Fn()>::new(move || context.request_repaint()).into_js_value(),
            Closure::<dyn Fn()>::new(move || closing.borrow_mut().close()).into_js_value(),
        );
        Ok(Box::new(Shell(window)) as _)
    };
    wasm_bindgen_futures::spawn_local(async move {
        if let Err(failure) =
            runner.start(page::canvas().unchecked_into(), options, Box::new(shell)).await
        {
            page::fail(&format!(
                "The game cannot draw here: {}",
                failure.as_string().unwrap_or_default()
            ));
        }
    });
}

impl App for Shell {
    fn logic(&mut self, context: &Context, frame: &mut Frame) {
        self.0.borrow_mut().logic(context, frame);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        self.0.borrow_mut().show(ui);
        probe::answer(ui.ctx(), &self.0.borrow());
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.0.borrow().clear_color(visuals)
    }
}

//! What a script can learn of the running page, whose canvas is otherwise only pixels.

use egui::{Context, Id, LayerId, Order, Shape};
use serde_json::json;
use spacewar_rules::Rules;
use spacewar_timeline::{Playback, Replay};
use wasm_bindgen::prelude::*;

use super::page;
use crate::window::Window;

/// The state's hash after each tick of a replay, as this build works it out.
#[wasm_bindgen]
pub fn hashes(replay: &str) -> Result<Vec<String>, JsError> {
    let (replay, _) = Replay::parse(replay)?;
    let mut playback = Playback::new(&replay);
    let next = || {
        playback.step(&replay, &mut ()).then(|| format!("{:016x}", playback.game().fingerprint()))
    };
    Ok(std::iter::from_fn(next).collect())
}

/// Gives a script that has asked the game's state, and each text in this frame with its centre.
pub fn answer(context: &Context, window: &Window) {
    if !page::is_probed() {
        return;
    }
    let mut layers =
        vec![LayerId::background(), LayerId::new(Order::Tooltip, Id::unique("captions"))];
    context.memory(|memory| {
        layers.extend(memory.layer_ids().filter(|&layer| layer != LayerId::background()))
    });
    let zoom = context.zoom_factor();
    let texts: Vec<_> = context.graphics(|graphics| {
        let shapes = layers
            .iter()
            .filter_map(|&layer| graphics.get(layer))
            .flat_map(|list| list.all_entries());
        shapes
            .filter_map(|clipped| match &clipped.shape {
                Shape::Text(text) => {
                    let centre = text.visual_bounding_rect().center() * zoom;
                    Some(json!({ "text": text.galley.text(), "x": centre.x, "y": centre.y }))
                }
                _ => None,
            })
            .collect()
    });
    page::answer_probe(
        &json!({ "state": window.machine().session.game().state(), "texts": texts }).to_string(),
    );
}

//! The machine's screen within the window: the monitor's pixels, as a texture.

use egui::{
    Color32, ColorImage, Pos2, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui,
    emath::GuiRounding, pos2, vec2,
};
use spacewar_display::{Frame, Look, Monitor};
use spacewar_rules::Vector;

use super::theme::RULE;
use crate::picture::Picture;

#[derive(Default)]
pub struct Stage {
    texture: Option<TextureHandle>,
}

/// Where the picture was painted.
pub struct Placement {
    pub rect: Rect,
    origin: Pos2,
    /// The window's points to a screen dot.
    pub scale: f32,
}

impl Placement {
    pub fn locate(&self, place: Vector) -> Pos2 {
        self.origin + vec2(place.x, place.y) * self.scale
    }
}

impl Stage {
    /// Paints the picture in the middle of `room`, with its pixels on the display's own.
    pub fn paint(
        &mut self,
        ui: &Ui,
        room: Rect,
        picture: &mut Picture,
        look: Look,
        phase: Option<f32>,
    ) -> Placement {
        let density = ui.pixels_per_point();
        // An old GPU may not hold as large a picture as the monitor would draw.
        let gpu = ui.input(|input| input.max_texture_side) as f32;
        let most = if gpu < Monitor::RASTER_CAP as f32 { gpu } else { f32::MAX };
        let pixels = (room.size() * density).floor().min(vec2(most, most));
        let frame = picture.draw(look, phase, [pixels.x as u32, pixels.y as u32]);
        let texture = upload(ui, &mut self.texture, frame);

        let size = vec2(frame.shown_size[0] as f32, frame.shown_size[1] as f32) / density;
        let rect = Rect::from_min_size((room.center() - size / 2.0).round_to_pixels(density), size);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        ui.painter().image(texture.id(), rect, whole, Color32::WHITE);
        // On a dark screen nothing else shows where a ship will wrap round.
        ui.painter().rect_stroke(
            rect,
            0.0,
            Stroke::new(1.0, RULE.gamma_multiply(0.7)),
            StrokeKind::Outside,
        );

        let points = size.x / frame.width as f32;
        let origin = rect.min + vec2(frame.origin.x, frame.origin.y) * points;
        Placement { rect, origin, scale: frame.scale * points }
    }
}

/// Sends the GPU only what has changed.
fn upload<'a>(ui: &Ui, texture: &'a mut Option<TextureHandle>, frame: &Frame) -> &'a TextureHandle {
    let size = [frame.width as usize, frame.height as usize];
    let colours = |&[red, green, blue, _]: &[u8; 4]| Color32::from_rgb(red, green, blue);
    match texture.take().filter(|texture| texture.resolution() == size) {
        Some(mut kept) => {
            for &rect in &frame.changed {
                let mut pixels = Vec::with_capacity((rect.width * rect.height) as usize);
                frame.rows(rect).for_each(|row| pixels.extend(row.iter().map(colours)));
                let patch = ColorImage::new([rect.width as usize, rect.height as usize], pixels);
                kept.set_partial([rect.x as usize, rect.y as usize], patch, TextureOptions::LINEAR);
            }
            texture.insert(kept)
        }
        None => {
            let image = ColorImage::new(size, frame.pixels.iter().map(colours).collect());
            texture.insert(ui.ctx().load_texture("screen", image, TextureOptions::LINEAR))
        }
    }
}

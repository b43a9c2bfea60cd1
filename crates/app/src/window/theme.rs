//! One typeface and a few colours, taken from the tube: blue-white flash and yellow-green afterglow.

use std::sync::Arc;

use egui::{
    self, Align2, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Painter,
    Pos2, Rect, RichText, Stroke, StrokeKind, TextStyle, vec2,
};
use spacewar_rules::{PerShip, Seat};

pub const NIGHT: Color32 = Color32::from_rgb(6, 8, 12);
pub const PANEL: Color32 = Color32::from_rgb(11, 15, 22);
pub const RAISED: Color32 = Color32::from_rgb(21, 31, 45);
pub const RULE: Color32 = Color32::from_rgb(38, 52, 70);
pub const DIM: Color32 = Color32::from_rgb(128, 145, 163);
pub const TEXT: Color32 = Color32::from_rgb(200, 213, 226);
pub const BRIGHT: Color32 = Color32::from_rgb(238, 246, 255);
pub const FLASH: Color32 = Color32::from_rgb(134, 200, 255);
pub const GLOW: Color32 = Color32::from_rgb(190, 220, 110);
pub const ALARM: Color32 = Color32::from_rgb(255, 150, 125);

/// Type sizes, in points.
pub const SMALL: f32 = 12.5;
pub const BODY: f32 = 14.5;
pub const ROW: f32 = 16.5;
pub const HEADING: f32 = 22.0;

/// Marks what belongs to a ship. Its name always goes with it.
pub fn ship_colour(seat: Seat) -> Color32 {
    PerShip::new(FLASH, GLOW)[seat]
}

pub fn font(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn text(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(text).font(font(size)).color(colour)
}

/// Widely spaced capitals, for the name of a page.
pub fn heading(title: &str, size: f32) -> RichText {
    text(title.to_uppercase(), size, BRIGHT).extra_letter_spacing(size * 0.18)
}

/// Paints words on a dark plate, which reads on the tube and on white alike, kept `within` a rectangle.
pub fn plate(painter: &Painter, within: Rect, at: Pos2, align: Align2, words: Words) -> Rect {
    let padding = vec2(0.7, 0.35) * words.size;
    let width = (within.width() - 2.0 * padding.x).max(1.0);
    let galley = painter.layout(words.text.to_owned(), font(words.size), words.colour, width);
    let rect = align.anchor_size(at, galley.size() + 2.0 * padding);
    let rect = rect.translate((within.max - rect.max).min(vec2(0.0, 0.0)));
    let rect = rect.translate((within.min - rect.min).max(vec2(0.0, 0.0)));
    painter.rect(rect, 5.0, PANEL.gamma_multiply(0.92), Stroke::new(1.0, RULE), StrokeKind::Inside);
    painter.galley(rect.min + padding, galley, words.colour);
    rect
}

/// What a [`plate`] says.
pub struct Words<'a> {
    pub text: &'a str,
    pub size: f32,
    pub colour: Color32,
}

/// A line with a head of fixed size.
pub fn arrow(painter: &Painter, from: Pos2, to: Pos2, stroke: Stroke) {
    let back = (from - to).normalized() * (from.distance(to) / 2.0).min(8.0);
    painter.line_segment([from, to], stroke);
    painter
        .line(vec![to + back + back.rot90() * 0.45, to, to + back - back.rot90() * 0.45], stroke);
}

/// Paints a key with its name, from a left centre, and returns its width.
pub fn key_cap(painter: &Painter, left: Pos2, name: &str) -> f32 {
    let galley = painter.layout_no_wrap(name.to_owned(), font(SMALL), TEXT);
    let rect =
        Align2::LEFT_CENTER.anchor_size(left, vec2((galley.size().x + 12.0).max(22.0), 20.0));
    painter.rect(rect, 4.0, RAISED, Stroke::new(1.0, RULE), StrokeKind::Inside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, TEXT);
    rect.width()
}

pub fn install(context: &egui::Context) {
    const TYPEFACE: &str = "JetBrains Mono";
    let mut fonts = FontDefinitions::empty();
    let data = FontData::from_static(include_bytes!("../../assets/JetBrainsMono-subset.ttf"));
    fonts.font_data.insert(TYPEFACE.to_owned(), Arc::new(data));
    for family in [FontFamily::Monospace, FontFamily::Proportional] {
        fonts.families.insert(family, vec![TYPEFACE.to_owned()]);
    }
    context.set_fonts(fonts);

    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        for (kind, id) in &mut style.text_styles {
            *id = font(if *kind == TextStyle::Small { SMALL } else { BODY });
        }
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 4.0);
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, NIGHT);
        visuals.window_stroke = Stroke::new(1.0, RULE);
        visuals.selection.bg_fill = FLASH.gamma_multiply(0.35);
        visuals.selection.stroke = Stroke::new(1.0, FLASH);
        let widgets = &mut visuals.widgets;
        for (widget, fill, ink) in [
            (&mut widgets.noninteractive, PANEL, TEXT),
            (&mut widgets.inactive, RAISED, TEXT),
            (&mut widgets.hovered, RULE, BRIGHT),
            (&mut widgets.active, RULE, FLASH),
            (&mut widgets.open, RAISED, BRIGHT),
        ] {
            (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
            (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, RULE), Stroke::new(1.0, ink));
            widget.corner_radius = CornerRadius::same(4);
        }
    });
}

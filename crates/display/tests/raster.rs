//! The Lisp Machine's screens, shown made-up scenes.

use spacewar_display::{Bitmap, Frame, Look, Monitor, SpriteFont};
use spacewar_rules::lisp_machine::System;
use spacewar_rules::{Event, Glyph, Motion, Scene, Screen, Sprite, Vector};

const BARE: Screen = Screen::Raster { system: System::S46, width: 100, height: 100 };
const WINDOW: Screen = Screen::Raster { system: System::S303, width: 752, height: 752 };
const WINDOW_SIZE: [u32; 2] = [756, 770];

/// A diamond of 13 dots, whose middle is a dot up and left of the torpedo's place.
fn torpedo(x: i64, y: i64) -> Sprite {
    let motion = Motion { centre: Vector::new(x as f32, y as f32), ..Motion::default() };
    Sprite { glyph: Glyph::Torpedo, corner: [x - 10, y - 10], blinks: false, motion }
}

fn scene(screen: Screen, sprites: &[Sprite]) -> Scene {
    Scene { screen, tick: 1, sprites: sprites.to_vec(), ..Scene::default() }
}

fn showing(screen: Screen, sprites: &[Sprite]) -> Monitor {
    let mut monitor = Monitor::default();
    monitor.show(&scene(screen, sprites));
    monitor
}

fn ink(frame: &Frame) -> Vec<[u32; 2]> {
    let inked = (0..).zip(&frame.pixels).filter(|(_, pixel)| pixel[0] < 255);
    inked.map(|(index, _)| [index % frame.width, index / frame.width]).collect()
}

fn bare_ink(sprites: &[Sprite]) -> Vec<[u32; 2]> {
    ink(showing(BARE, sprites).draw(0.0, [100; 2]))
}

#[test]
fn overlapping_ink_cancels() {
    assert_eq!(bare_ink(&[torpedo(50, 50)]).len(), 13);
    assert_eq!(bare_ink(&[torpedo(50, 50); 2]).len(), 0);
    assert_eq!(bare_ink(&[torpedo(50, 50), torpedo(51, 50)]).len(), 10);
}

#[test]
fn a_sprite_is_clipped_at_an_edge_and_not_repeated() {
    assert_eq!(bare_ink(&[torpedo(-1, 50)]), [[0, 49]]);
    assert_eq!(bare_ink(&[torpedo(50, 102)]), [[49, 99]]);
    assert_eq!(bare_ink(&[torpedo(i64::MAX, -5000)]).len(), 0);
}

#[test]
fn a_sprite_glides_only_when_smooth() {
    let mut sprite = torpedo(50, 50);
    sprite.motion.moved = Vector::new(20.0, -10.0);
    let mut monitor = showing(BARE, &[sprite]);
    assert_eq!(ink(monitor.draw(0.5, [100; 2])), bare_ink(&[torpedo(60, 45)]));
    monitor.set_look(Look { smooth: false, ..Look::default() });
    assert_eq!(ink(monitor.draw(0.5, [100; 2])), bare_ink(&[torpedo(50, 50)]));
}

#[test]
fn system_303_holds_a_gliding_sprite_inside_its_window() {
    let mut sprite = torpedo(20, 50);
    sprite.motion.moved = Vector::new(-40.0, 0.0);
    let held = ink(showing(WINDOW, &[torpedo(10, 50)]).draw(0.0, WINDOW_SIZE));
    assert_eq!(ink(showing(WINDOW, &[sprite]).draw(0.9, WINDOW_SIZE)), held);
}

#[test]
fn system_303_has_a_border_and_a_label() {
    let mut monitor = showing(WINDOW, &[]);
    let frame = monitor.draw(0.0, [2000, 770]);
    assert_eq!([frame.width, frame.height], WINDOW_SIZE);
    assert_eq!(frame.locate(Vector::ZERO), Vector::new(2.0, 2.0));
    let ink = ink(frame);
    let rules: Vec<_> = ink.iter().filter(|[x, _]| *x == 400).map(|[_, y]| *y).collect();
    assert_eq!(rules, [0, 755, 769]);
    assert!(ink.iter().any(|[x, y]| (2..150).contains(x) && (756..769).contains(y)));
}

#[test]
fn a_wreck_blinks_a_quarter_of_a_second_on_and_off() {
    let mut monitor = Monitor::default();
    let mut seen = String::new();
    for tick in 1..=10 {
        monitor.show(&Scene { tick, ..scene(BARE, &[Sprite { blinks: true, ..torpedo(50, 50) }]) });
        for phase in [0.25, 0.75] {
            seen.push(if ink(monitor.draw(phase, [100; 2])).is_empty() { '.' } else { '#' });
        }
    }
    assert_eq!(seen, "#####.....#####.....");
}

#[test]
fn the_bell_inverts_system_303_for_131_ms() {
    let greys = |screen, look| {
        let mut monitor = Monitor::new(look);
        monitor.show(&Scene { events: vec![Event::Exhausted], ..scene(screen, &[]) });
        monitor.show(&scene(screen, &[]));
        [0.3, 0.32].map(|phase| monitor.draw(phase, [50; 2]).pixels[1010][0])
    };
    assert_eq!(greys(WINDOW, Look::default()), [0, 255]);
    assert_eq!(greys(WINDOW, Look { dark: true, ..Look::default() }), [255, 0]);
    assert_eq!(greys(WINDOW, Look { flash: false, ..Look::default() }), [255, 255]);
    assert_eq!(greys(BARE, Look::default()), [255, 255]);
}

#[test]
fn a_single_dot_shows_at_any_scale_and_is_solid_at_whole_ones() {
    let mut monitor = showing(BARE, &[torpedo(50, 50)]);
    monitor.set_font(SpriteFont::from_fn(|_| Bitmap::from_fn(|x, y| (x, y) == (9, 9))));
    for side in 30..=300 {
        let frame = monitor.draw(0.0, [side; 2]);
        let darkness: f32 =
            frame.pixels.iter().map(|pixel| f32::from(255 - pixel[0]) / 255.0).sum();
        let area = frame.scale * frame.scale;
        assert!((0.99 * area..2.2 * area).contains(&darkness), "{darkness} at {side}");
        assert!(side % 100 != 0 || darkness == area);
    }
}

#[test]
fn sprites_fly_over_the_backdrop_and_restore_it() {
    assert_eq!(Monitor::text_grid(BARE), [12, 7]);
    let mut monitor = showing(BARE, &[]);
    monitor.set_backdrop(&vec!["M".repeat(12); 7]);
    let text = ink(monitor.draw(0.0, [100; 2]));

    monitor.show(&scene(BARE, &[torpedo(50, 50)]));
    let crossed = ink(monitor.draw(0.0, [100; 2]));
    let diamond = bare_ink(&[torpedo(50, 50)]);
    assert!(diamond.iter().any(|dot| text.contains(dot)));
    assert!(diamond.iter().all(|dot| crossed.contains(dot) != text.contains(dot)));

    monitor.show(&scene(BARE, &[]));
    monitor.set_backdrop(&vec!["M".repeat(500); 500]);
    assert_eq!(ink(monitor.draw(0.0, [100; 2])), text);
    monitor.set_backdrop(&[]);
    assert_eq!(ink(monitor.draw(0.0, [100; 2])).len(), 0);
}

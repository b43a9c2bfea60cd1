//! The Type 30, shown made-up scenes.

use std::f32::consts::FRAC_PI_2;

use spacewar_display::{Frame, Look, Monitor};
use spacewar_rules::{
    Dot, Motion, Observer, PerShip, RuleSet, Rules, Scene, Seat, Setup, Subject, Vector,
};

const ROOM: [u32; 2] = [1024; 2];

/// A ship's outline, at these points from the centre.
fn outline(points: impl IntoIterator<Item = [f32; 2]>, motion: Motion) -> Scene {
    let dot = |[x, y]: [f32; 2]| Dot { x: (x * 256.0) as i32, y: (y * 256.0) as i32, intensity: 0 };
    let mut scene = Scene::default();
    scene.figure(Subject::Outline(Seat::First), motion, points.into_iter().map(dot));
    scene
}

fn showing(look: Look, scene: &Scene) -> Monitor {
    let mut monitor = Monitor::new(look);
    monitor.show(scene);
    monitor
}

fn colour_at(frame: &Frame, x: f32, y: f32) -> [u8; 4] {
    let pixel = frame.locate(Vector::new(x, y));
    frame.pixels[pixel.y as usize * frame.width as usize + pixel.x as usize]
}

#[track_caller]
fn assert_light_centred(frame: &Frame, x: f32, y: f32) {
    let (mut moment, mut total) = (Vector::ZERO, 0.0);
    for (index, pixel) in (0..).zip(&frame.pixels) {
        let place =
            Vector::new((index % frame.width) as f32 + 0.5, (index / frame.width) as f32 + 0.5);
        let light = f32::from(pixel[0]).powi(2);
        moment += place * light;
        total += light;
    }
    let centre = moment * total.recip();
    assert!((centre - Vector::new(x, y)).length() < 0.1, "the light is at {centre:?}");
}

#[test]
fn a_dot_is_between_addresses_only_when_smooth() {
    let scene = outline([[100.75, 50.25]], Motion::default());
    assert_light_centred(showing(Look::default(), &scene).draw(1.0, ROOM), 612.75, 461.75);
    let stepped = Look { smooth: false, ..Look::default() };
    assert_light_centred(showing(stepped, &scene).draw(0.3, ROOM), 612.0, 462.0);
}

#[test]
fn a_figure_on_its_way_moves_and_turns_across_an_edge() {
    // The centre is just inside the left edge, and the dot ten points further left, wrapped.
    let (centre, moved) = (Vector::new(4.0, 512.0), Vector::new(40.0, 0.0));
    let scene = outline([[506.0, 0.0]], Motion { centre, moved, turned: FRAC_PI_2 });
    let mut monitor = showing(Look::default(), &scene);
    assert_light_centred(monitor.draw(0.0, ROOM), 988.0, 522.0);
    assert_light_centred(monitor.draw(0.5, ROOM), 1008.0 - 7.07, 512.0 + 7.07);
}

#[test]
fn a_blue_flash_leaves_a_green_trail_that_fades_to_black() {
    let line = (0..20).map(|x| [x as f32, -0.5]);
    let mut monitor = showing(Look::default(), &outline(line, Motion::default()));
    let [red, green, blue, _] = colour_at(monitor.draw(1.0, ROOM), 522.0, 512.0);
    assert!(blue > 230 && blue > green && green > red);

    let mut before = green;
    for _ in 0..Monitor::MEMORY_TICKS / 20 - 1 {
        (0..20).for_each(|_| monitor.show(&Scene::default()));
        let [red, green, blue, _] = colour_at(monitor.draw(1.0, ROOM), 522.0, 512.0);
        assert!(before > green && green > red && red > blue);
        before = green;
    }
    (0..20).for_each(|_| monitor.show(&Scene::default()));
    assert!(monitor.draw(1.0, ROOM).pixels.iter().all(|&pixel| pixel == [0, 0, 0, 255]));
}

#[test]
fn a_line_is_equally_bright_at_any_size() {
    let scene = outline((-50..50).map(|x| [x as f32, x as f32 / 10.0]), Motion::default());
    let peaks = [400, 1024, 1600].map(|side| {
        let mut monitor = showing(Look::default(), &scene);
        monitor.draw(1.0, [side; 2]).pixels.iter().map(|pixel| pixel[1]).max().unwrap()
    });
    assert!(peaks.iter().all(|peak| peak.abs_diff(peaks[1]) <= 5), "{peaks:?}");
}

#[test]
fn a_thing_at_rest_pulses_only_with_flicker() {
    let scene = outline([[0.5, -0.5]], Motion::default());
    let swing = |flicker| {
        let mut monitor = Monitor::new(Look { flicker, ..Look::default() });
        (0..Monitor::MEMORY_TICKS).for_each(|_| monitor.show(&scene));
        let [start, end] =
            [0.0, 1.0].map(|phase| colour_at(monitor.draw(phase, ROOM), 512.0, 512.0));
        start[2].abs_diff(end[2])
    };
    assert!(swing(false) <= 1);
    assert!(swing(true) > 50);
}

#[test]
fn the_sky_blinks_only_with_flicker() {
    let (mut game, mut scene) = (Setup::new(RuleSet::Pdp1).start(), Scene::default());
    let ticks = [1, 2].map(|_| {
        game.step(PerShip::default(), &mut scene);
        scene.clone()
    });
    let star = scene.sky.unwrap().dots().next().unwrap().place();
    let brightness = |flicker| {
        ticks.each_ref().map(|scene| {
            let mut monitor = showing(Look { flicker, ..Look::default() }, scene);
            colour_at(monitor.draw(0.5, ROOM), star.x, star.y)[2]
        })
    };
    let ([odd, even], [plotted, unplotted]) = (brightness(false), brightness(true));
    assert!(odd == even && odd > 100);
    assert!(plotted > unplotted + 50);
}

#[test]
fn dots_in_the_corners_light_the_corners_at_any_size() {
    let corners = [[-511.9, -511.9], [-511.9, 511.9], [511.9, -511.9], [511.9, 511.9]];
    // A small picture plots one of every few dots of an outline.
    let lines = corners.into_iter().flat_map(|corner| [corner; 8]);
    let mut monitor = showing(Look::default(), &outline(lines, Motion::default()));
    for side in (64..=Monitor::TUBE_CAP as usize).step_by(48).map(|side| side - side % 7) {
        let pixels = &monitor.draw(1.0, [side as u32; 2]).pixels;
        let corners = [0, side - 1, side * (side - 1), side * side - 1];
        assert!(corners.iter().all(|&corner| pixels[corner][2] > 50), "at {side} pixels");
    }
}

//! The Type 30 tube. It remembers the dots of the last few seconds, and each picture adds up the
//! light that they give at that moment.

mod colour;
mod glass;
mod phosphor;
mod spot;

use std::collections::VecDeque;

use spacewar_rules::pdp1::Sky;
use spacewar_rules::{Dot, Figure, Motion, Scene, Subject, Vector};

use crate::Look;
use crate::canvas::Canvas;
use glass::Glass;
pub use phosphor::MEMORY_TICKS;
use phosphor::{Exposure, Light};

/// The largest side of the picture, in pixels. The spot is already several pixels wide there.
pub const CAP: u32 = 1600;

/// Addresses on each axis.
const POINTS: u32 = 1024;

/// Neighbours in an outline or a flame lie so close that this many can share one halo.
const DOTS_TO_A_HALO: usize = 4;

/// What the beam plotted in one tick, without the sky.
#[derive(Clone, Default)]
struct Sweep {
    dots: Vec<Dot>,
    figures: Vec<Figure>,
}

#[derive(Clone, Default)]
pub struct Tube {
    /// The latest first.
    sweeps: VecDeque<Sweep>,
    sky: Option<Sky>,
    glass: Option<Glass>,
}

impl Tube {
    pub fn clear(&mut self) {
        self.sweeps.clear();
        self.sky = None;
    }

    pub fn show(&mut self, scene: &Scene) {
        let faded = if self.sweeps.len() == MEMORY_TICKS { self.sweeps.pop_back() } else { None };
        let mut sweep = faded.unwrap_or_default();
        sweep.dots.clone_from(&scene.dots);
        sweep.figures.clone_from(&scene.figures);
        self.sweeps.push_front(sweep);
        self.sky = scene.sky;
    }

    pub fn draw(&mut self, look: Look, phase: f32, room: [u32; 2], canvas: &mut Canvas) {
        canvas.fit([POINTS; 2], 0, room, CAP);
        self.glass.take_if(|glass| glass.side() != canvas.size()[0]);
        let glass = self.glass.get_or_insert_with(|| Glass::new(canvas));
        let exposure = Exposure::new(look, phase);
        let place = |dot: Dot| if look.smooth { dot.place() } else { address(dot) };

        for (age, sweep) in self.sweeps.iter().enumerate() {
            for figure in &sweep.figures {
                let light = exposure.of_figure(figure.subject, age);
                let dots = &sweep.dots[figure.dots.clone()];
                if age == 0 && look.smooth {
                    let on_its_way = rewind(figure.motion, 1.0 - phase);
                    plot(glass, figure.subject, dots, light, |dot| on_its_way(dot.place()));
                } else {
                    plot(glass, figure.subject, dots, light, place);
                }
            }
        }
        if let Some(sky) = self.sky {
            for star in sky.dots() {
                let light = exposure.of_star(star.intensity, sky.is_plotted());
                glass.add_spot(star.place(), light);
                glass.add_halo(star.place(), light.halo);
            }
        }
        glass.develop(canvas);
    }
}

fn plot(
    glass: &mut Glass,
    subject: Subject,
    dots: &[Dot],
    light: Light,
    place: impl Fn(Dot) -> Vector,
) {
    let is_line = matches!(subject, Subject::Outline(_) | Subject::Flame(_) | Subject::Star);
    // In a small picture, several neighbours in a line fall within half a pixel.
    let together = if is_line { (POINTS as usize / 2 / glass.side()).max(1) } else { 1 };
    for neighbours in dots.chunks(together) {
        let middle = neighbours[neighbours.len() / 2];
        glass.add_spot(
            place(middle),
            light * (phosphor::beam(middle.intensity) * neighbours.len() as f32),
        );
    }
    if light.halo > 0.0 {
        for neighbours in dots.chunks(if is_line { DOTS_TO_A_HALO * together } else { 1 }) {
            let middle = neighbours[neighbours.len() / 2];
            let beam = phosphor::beam(middle.intensity) * neighbours.len() as f32;
            glass.add_halo(place(middle), light.halo * beam);
        }
    }
}

/// Where the real display put a dot.
fn address(dot: Dot) -> Vector {
    let [x, y] = dot.point().map(|points| points * 256);
    Dot { x, y, ..dot }.place()
}

/// Takes a figure's places back through a `part` of the move that brought them there.
fn rewind(motion: Motion, part: f32) -> impl Fn(Vector) -> Vector {
    const SIDE: f32 = POINTS as f32;
    const HALF: Vector = Vector::new(SIDE / 2.0, SIDE / 2.0);
    let wrap = |place: Vector| Vector::new(place.x.rem_euclid(SIDE), place.y.rem_euclid(SIDE));
    let turn = Vector::from_angle(-motion.turned * part);
    move |place| {
        // A ship can straddle an edge, so the arm from its centre is the shortest way round.
        let arm = wrap(place - motion.centre + HALF) - HALF;
        wrap(place + (arm.turned(turn) - arm) - motion.moved * part)
    }
}

//! The hook through which a tick is seen and heard.

use crate::pdp1::{Sky, Workload};
use crate::{Dot, Event, Motion, Screen, Seat, Sprite, Subject, TestedPair, Vector};

/// Is told what a tick draws and what happens in it. An observer cannot affect the game.
///
/// `()` ignores everything and costs nothing, a `Vec<Event>` collects the events, and a
/// [`Scene`](crate::Scene) keeps the picture too.
pub trait Observer {
    /// Whether the picture is wanted. If not, its dots, sprites and pairs are not worked out.
    const SEES_PICTURE: bool = false;

    /// Something happened.
    #[inline]
    fn event(&mut self, _event: Event) {}

    /// A tick begins. This comes before everything else in it.
    fn begin_picture(&mut self, _screen: Screen, _tick: u64) {}

    /// The PDP-1 plots a run of dots.
    fn figure(&mut self, _subject: Subject, _motion: Motion, _dots: impl Iterator<Item = Dot>) {}

    /// The PDP-1 has a sky.
    fn sky(&mut self, _sky: Sky) {}

    /// The PDP-1 has finished the tick's work.
    fn workload(&mut self, _workload: Workload) {}

    /// A ship's engine adds this to its velocity, in dots a tick.
    fn thrust(&mut self, _seat: Seat, _change: Vector) {}

    /// A sun does.
    fn gravity(&mut self, _seat: Seat, _change: Vector) {}

    /// The Lisp Machine's sweep compares two bodies.
    fn tested(&mut self, _pair: TestedPair) {}

    /// The Lisp Machine shows a body.
    fn sprite(&mut self, _sprite: Sprite) {}
}

impl Observer for () {}

impl Observer for Vec<Event> {
    fn event(&mut self, event: Event) {
        self.push(event);
    }
}

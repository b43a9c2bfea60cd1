//! Rooms: over a simulated network, with made-up messages, and over real sockets.

mod guards;
mod network;
mod play;
mod sockets;

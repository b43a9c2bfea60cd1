//! One WebSocket, from its greeting to its end.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use spacewar_net::limits::{HEARTBEAT, MESSAGE_BYTES, SILENCE};
use spacewar_net::{FromServer, Refusal, ToServer};
use tokio::time::{Instant, interval, timeout};

use crate::Visit;
use crate::lobby::{Lobby, SharedRoom, change};

/// Why a connection ends.
enum Parting {
    /// It has broken or fallen silent, and may be made again.
    Lost,
    Refused(Refusal),
}

impl From<Refusal> for Parting {
    fn from(refusal: Refusal) -> Parting {
        Parting::Refused(refusal)
    }
}

pub async fn upgrade(State(lobby): State<Arc<Lobby>>, request: WebSocketUpgrade) -> Response {
    let request = request.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
    request.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async move |mut socket| {
        if let Parting::Refused(refusal) = attend(&lobby, &mut socket).await {
            send(&mut socket, FromServer::Refused(refusal)).await.ok();
        }
        timeout(HEARTBEAT, socket.send(Message::Close(None))).await.ok();
    })
}

async fn attend(lobby: &Lobby, socket: &mut WebSocket) -> Parting {
    let (room, mut visit) = match greet(lobby, socket).await {
        Ok(admitted) => admitted,
        Err(parting) => return parting,
    };
    let Err(parting) = relay(lobby, socket, &room, &mut visit).await;
    change(&room, |room| room.part(visit, lobby.now()));
    parting
}

async fn greet(lobby: &Lobby, socket: &mut WebSocket) -> Result<(SharedRoom, Visit), Parting> {
    let first = timeout(SILENCE, receive(socket)).await.map_err(|_| Parting::Lost)??;
    match ToServer::decode(&first)? {
        ToServer::Hello(hello) => Ok(lobby.admit(hello)?),
        _ => Err(Refusal("a greeting must come first".to_owned()).into()),
    }
}

async fn relay(
    lobby: &Lobby,
    socket: &mut WebSocket,
    room: &SharedRoom,
    visit: &mut Visit,
) -> Result<std::convert::Infallible, Parting> {
    let (mut changes, mut pulse, mut last_heard) =
        (room.subscribe(), interval(HEARTBEAT), Instant::now());
    loop {
        let news = changes.borrow_and_update().tell(visit, lobby.now())?;
        let idle = news.is_none();
        if let Some(message) = news {
            send(socket, message).await?;
        }
        // The visitor is heard even in the middle of a long past.
        tokio::select! {
            biased;
            bytes = receive(socket) => {
                let bytes = bytes?;
                change(room, |room| room.hear(visit, &bytes, lobby.now()))?;
                last_heard = Instant::now();
            }
            _ = pulse.tick() => if last_heard.elapsed() > SILENCE { return Err(Parting::Lost) },
            _ = changes.changed() => {}
            () = async {}, if !idle => {}
        }
    }
}

/// A proxy's ping is given as an empty message, which counts against the rate and says nothing.
async fn receive(socket: &mut WebSocket) -> Result<axum::body::Bytes, Parting> {
    match socket.recv().await {
        Some(Ok(Message::Binary(bytes))) => Ok(bytes),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(Default::default()),
        Some(Ok(Message::Text(_))) => Err(Refusal("messages are binary".to_owned()).into()),
        _ => Err(Parting::Lost),
    }
}

async fn send(socket: &mut WebSocket, message: FromServer) -> Result<(), Parting> {
    let sent = timeout(SILENCE, socket.send(Message::binary(message.encode()))).await;
    sent.ok().and_then(Result::ok).ok_or(Parting::Lost)
}

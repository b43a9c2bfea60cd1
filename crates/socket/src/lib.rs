//! The WebSocket by which a desktop program reaches a server. A `wss` address is checked against the
//! system's certificates.

#![warn(missing_docs)]

use std::error::Error;
use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use spacewar_net::limits::{MESSAGE_BYTES, SILENCE};
use spacewar_net::{Address, Dial, Wire};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

type Open = WebSocket<MaybeTlsStream<TcpStream>>;

/// The means to reach a room's server.
pub fn dial(address: &Address) -> Dial {
    let address = address.socket();
    Box::new(move || {
        // Only the opening waits, so only that needs a thread.
        let (address, (sender, opening)) = (address.clone(), channel());
        thread::spawn(move || {
            drop(sender.send(open(&address).map_err(|failure| failure.to_string())))
        });
        Box::new(Socket { opening, open: None, unsent: Vec::new() })
    })
}

fn open(address: &str) -> Result<Open, Box<dyn Error>> {
    let request = address.into_client_request()?;
    let (uri, config) = (request.uri(), WebSocketConfig::default().read_buffer_size(MESSAGE_BYTES));
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let stream =
        TcpStream::connect((uri.host().unwrap_or_default().trim_matches(['[', ']']), port))?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(SILENCE))?;
    let (handle, config) = (
        stream.try_clone()?,
        config.max_message_size(Some(MESSAGE_BYTES)).max_frame_size(Some(MESSAGE_BYTES)),
    );
    let (socket, _) = tungstenite::client_tls_with_config(request, stream, Some(config), None)?;
    handle.set_nonblocking(true)?;
    Ok(socket)
}

struct Socket {
    opening: Receiver<Result<Open, String>>,
    open: Option<Open>,
    unsent: Vec<Vec<u8>>,
}

impl Wire for Socket {
    /// What cannot go now stays in the socket's buffer, and a failure shows at the next reading.
    fn send(&mut self, bytes: Vec<u8>) {
        match &mut self.open {
            Some(socket) => drop(socket.send(Message::binary(bytes))),
            None => self.unsent.push(bytes),
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        if let Ok(opened) = self.opening.try_recv() {
            self.open = Some(opened?);
            std::mem::take(&mut self.unsent).into_iter().for_each(|bytes| self.send(bytes));
        }
        let Some(socket) = &mut self.open else { return Ok(None) };
        socket.flush().ok();
        match socket.read() {
            Ok(Message::Binary(bytes)) => Ok(Some(bytes.into())),
            Ok(Message::Close(_)) => Err("it closed the connection".to_owned()),
            Ok(_) => Ok(None),
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            Err(failure) => Err(failure.to_string()),
        }
    }
}

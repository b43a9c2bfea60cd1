//! A room's link.

use std::fmt;
use std::str::FromStr;

use crate::message::{Refusal, check_name};

/// A room on a server, written as the link to it: `http://127.0.0.1:1962/?room=NAME`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    secure: bool,
    /// The host, and the path up to its last slash.
    folder: String,
    room: String,
}

impl Address {
    /// A room on the server of a page, named by 80 of these random bits so that nobody can guess it.
    pub fn new_room(page: &str, random: u128) -> Result<Address, Refusal> {
        let page = page.split(['?', '#']).next().unwrap_or(page);
        format!("{page}?room={:020x}", random >> 48).parse()
    }

    /// The room's name, in lower case.
    pub fn room(&self) -> &str {
        &self.room
    }

    /// The address of the server's WebSocket, which is beside the page.
    pub fn socket(&self) -> String {
        format!("{}://{}socket", if self.secure { "wss" } else { "ws" }, self.folder)
    }
}

impl FromStr for Address {
    type Err = Refusal;

    fn from_str(link: &str) -> Result<Address, Refusal> {
        let link = link.trim().split('#').next().unwrap_or(link);
        let malformed = || {
            Refusal(format!("a room's link is like http://HOST:1962/?room=NAME, not {link:.80?}"))
        };
        let (page, query) = link.split_once('?').ok_or_else(malformed)?;
        let (scheme, place) = page.split_once("://").unwrap_or(("http", page));
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(malformed()),
        };
        let folder = match place.rsplit_once('/') {
            Some((folder, file)) if file.is_empty() || file.ends_with(".html") => folder,
            _ => place,
        };
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        let (_, room) =
            pairs.find(|(key, _)| key.eq_ignore_ascii_case("room")).ok_or_else(malformed)?;
        if folder.is_empty() || !folder.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(malformed());
        }
        check_name("room", &room)?;
        Ok(Address { secure, folder: format!("{folder}/"), room: room.to_ascii_lowercase() })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Address { secure, folder, room } = self;
        write!(f, "{}://{folder}?room={room}", if *secure { "https" } else { "http" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_as_people_paste_it_gives_the_socket_beside_its_page() {
        for (link, socket) in [
            ("http://127.0.0.1:1962/?room=a-1", "ws://127.0.0.1:1962/socket"),
            (" localhost:1962?Room=A-1\r\n", "ws://localhost:1962/socket"),
            (
                "HTTPS://[::1]/games/sw/index.html?rules=pdp1&room=a%2D1#top",
                "wss://[::1]/games/sw/socket",
            ),
            ("https://localhost/sw?room=a-1", "wss://localhost/sw/socket"),
        ] {
            let address: Address = link.parse().unwrap();
            assert_eq!((address.socket().as_str(), address.room()), (socket, "a-1"));
            assert_eq!(address.to_string().parse(), Ok(address));
        }
    }

    #[test]
    fn other_text_is_refused() {
        for link in [
            "",
            "http://localhost/",
            "ftp://localhost/?room=a",
            "http:///?room=a",
            "localhost?room=",
            "localhost?room=a/b",
            "local host?room=a",
        ] {
            assert!(link.parse::<Address>().is_err(), "{link}");
        }
    }
}

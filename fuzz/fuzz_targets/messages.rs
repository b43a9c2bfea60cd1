//! Any bytes are refused or read, and no run of messages upsets a room or a visitor.

#![no_main]

use std::time::Duration;

use spacewar_net::{FromServer, Goal, Hello, PROTOCOL, Peer, Terms, ToServer, Visitor, Wire};
use spacewar_rules::{Controls, RuleSet, Setup};
use spacewar_server::Room;

/// A server that says each message at one poll.
struct Script(std::vec::IntoIter<Option<Vec<u8>>>);

impl Wire for Script {
    fn send(&mut self, bytes: Vec<u8>) {
        assert!(ToServer::decode(&bytes).is_ok());
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.next().flatten())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let messages = Vec::from_iter(bytes.split(|&byte| byte == b'|'));
    let terms = Terms::new(Setup::new(RuleSet::ALL[bytes.len() % 3]), 1.0, Goal::Wins(1)).unwrap();
    let (name, now) = ("fuzz".to_owned(), Duration::ZERO);
    let hello = |key| Hello {
        protocol: PROTOCOL,
        room: name.clone(),
        name: name.clone(),
        key,
        former_keys: Vec::new(),
        terms: terms.clone(),
        resuming: None,
    };

    let mut room = Room::new(&hello(0), now).unwrap();
    let mut visits = Vec::from([0, 1].map(|key| room.admit(hello(key), now).unwrap()));
    for (turn, message) in messages.iter().enumerate() {
        if let Ok(read) = ToServer::decode(message) {
            assert_eq!(ToServer::decode(&read.encode()).as_ref(), Ok(&read));
            if let ToServer::Hello(hello) = read {
                visits.extend(room.admit(hello, now));
            }
        }
        let speaker = turn % visits.len();
        room.hear(&mut visits[speaker], message, now).ok();
    }
    let mut welcome = Vec::new();
    for (number, visit) in visits.iter_mut().enumerate() {
        while let Ok(Some(told)) = room.tell(visit, now) {
            assert_eq!(FromServer::decode(&told.encode()).as_ref(), Ok(&told));
            welcome.extend((number == 0).then(|| told.encode()));
        }
    }

    let script = Vec::from_iter(
        welcome
            .into_iter()
            .chain(messages.iter().map(|it| it.to_vec()))
            .flat_map(|it| [Some(it), None]),
    );
    let (polls, visitor) = (
        script.len() as u32,
        Visitor { name: name.clone(), key: 0, former_keys: Vec::new(), terms: terms.clone() },
    );
    let mut peer = Peer::new(
        "localhost?room=fuzz".parse().unwrap(),
        visitor,
        Box::new(move || Box::new(Script(script.clone().into_iter()))),
    );
    for poll in 0..polls {
        peer.poll(poll * Duration::from_millis(200), false);
        while peer.beat(|_, _| Controls::FIRE, &mut ()).is_some() {}
    }
});

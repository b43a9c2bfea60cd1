//! The end of a match.

use spacewar_pilots::Kind;
use spacewar_rules::{Rules, Seat};

use super::{heading, paragraph};
use crate::players::{Player, lone_human};
use crate::session::Purpose;
use crate::window::Window;
use crate::window::menu::Menu;
use crate::window::theme::{self, BRIGHT};
use crate::words;

impl Window {
    pub(super) fn result_page(&mut self, menu: &mut Menu) {
        let session = &self.machine.session;
        if let Some((lesson, attempt)) = &session.lesson {
            return self.verdict_page(menu, lesson, attempt.progress());
        }
        let (rules, players, setup) = (session.rules(), session.players, session.setup());
        let (winner, wins) =
            (session.winner().unwrap_or(Seat::First), session.certain().score().wins);
        heading(
            menu,
            &session.winner().map_or("A tie".to_owned(), |seat| words::wins(rules, players, seat)),
        );
        menu.indented(|ui| ui.label(theme::text(words::score(rules, players, wins), 28.0, BRIGHT)));
        menu.gap();
        let (online, lone) =
            (session.online.is_some(), lone_human(players).filter(|_| session.online.is_none()));
        if let Some((_, pilot)) = lone {
            paragraph(menu, &words::record(self.records.against(rules, pilot), pilot));
        }

        if online {
            self.rematch_rows(menu);
        } else if menu.action("Rematch", "") {
            self.begin(Purpose::Match, setup.clone(), players);
        }
        let beaten = lone.filter(|&(seat, _)| seat == winner);
        if let Some(stronger) =
            beaten.and_then(|(_, pilot)| Kind::ALL.into_iter().find(|&kind| kind > pilot))
            && menu.action(&format!("Take on the {stronger} pilot"), "")
        {
            let mut players = players;
            (self.preferences.opponent, players[winner.other()]) =
                (stronger, Player::Computer(stronger));
            self.begin(Purpose::Match, setup, players);
        }
        if menu.action("Leave", "") {
            self.leave();
        }
    }
}

//! The shape of `data/text/aninomaly.ron`.

use crate::assets::{Phrase, section};
use rules::aninomaly::Verdict;

section!(Words {
    lobby: Lobby,
    brief: Brief,
    hud: Hud,
    handbook: Handbook,
    debrief: Debrief,
    file: File,
    ending: Ending
});
section!(Lobby {
    motto,
    start,
    carry_on,
    best_score,
    best_round,
    no_records,
    has_the_badge,
    gentle,
    full,
    start_over,
    start_over_question,
});
section!(Brief {
    title,
    endless,
    orders,
    steps: [Phrase; 4],
    guest,
    animals,
    marshmallows,
    mistakes,
    start
});
section!(Hud {
    round,
    animal,
    visitor,
    feed,
    capture,
    carry_on,
    look_closer,
    step_back,
    ate,
    ignored,
    already_fed,
    no_marshmallows,
    hint,
    gentle_scare,
});
section!(Handbook { eats, ignores, no_entry, no_entry_note });
section!(Debrief {
    passed,
    failed,
    tally,
    too_many,
    new_best,
    next,
    again,
    hint,
    review,
    cryptid,
    genuine,
    guest,
    captured,
    let_go,
});
section!(File {
    died,
    caught,
    spared,
    miscaptured,
    guest_captured,
    guest_spared,
    met,
    real,
    ate,
    ignored,
    would_eat,
    would_ignore,
    nothing_wrong,
    guest,
    run_over,
    again,
    leave,
});
section!(Ending { title, praise, score, endless });

impl File {
    pub fn heading(&self, verdict: Verdict, is_guest: bool) -> &Phrase {
        match verdict {
            Verdict::Missed => &self.died,
            Verdict::Caught => &self.caught,
            Verdict::Spared if is_guest => &self.guest_spared,
            Verdict::Spared => &self.spared,
            Verdict::Miscaptured => &self.miscaptured,
            Verdict::GuestCaptured => &self.guest_captured,
        }
    }
}

//! The shape of `data/text/hero.ron`.

use crate::assets::{Phrase, section};

section!(Words {
    lobby: Lobby,
    hud: Hud,
    hints: Hints,
    boasts: Boasts,
    paper: Paper,
    ending: Ending
});
section!(Lobby {
    motto,
    carry_on,
    chapter,
    medals,
    best,
    locked,
    start,
    start_over,
    start_over_question
});
section!(Hud {
    jump,
    swap,
    nobody_to_throw,
    nobody_to_swap,
    chant,
    boss_attacks,
    boss_is_hungry,
    boss_healed
});
// A list of three is for touch, for keys and mouse, and for a gamepad.
section!(Hints {
    run: [Phrase; 3],
    jump: [Phrase; 3],
    throw: [Phrase; 3],
    swap: [Phrase; 3],
    drop_in,
    hit,
    door
});
section!(Boasts { woke: Vec<Phrase>, kill: Vec<Phrase>, respawn: Vec<Phrase>, cleared: Vec<Phrase> });
section!(Paper {
    thrifty: Vec<Phrase>, lavish: Vec<Phrase>, fallen: Vec<Phrase>, triumphant: Vec<Phrase>, captions: Vec<Phrase>, place, time, falls,
    sacrifices, par, new_best, retry, next,
});
section!(Ending { headline, story, medals, leave });

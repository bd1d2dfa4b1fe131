//! The words that sources use for views, parts and moods.

use catalog::{Facing, Joint, Mood, When};

pub fn facing(word: &str) -> Result<Facing, String> {
    let known = [
        ("back", Facing::Back),
        ("back-quarter", Facing::BackQuarter),
        ("side", Facing::Side),
        ("front-quarter", Facing::FrontQuarter),
        ("front", Facing::Front),
    ];
    look_up("view", word, &known)
}

pub fn joint(word: &str) -> Result<Joint, String> {
    let known = [
        ("body", Joint::Body),
        ("head", Joint::Head),
        ("arm-left", Joint::ArmLeft),
        ("arm-right", Joint::ArmRight),
        ("leg-left", Joint::LegLeft),
        ("leg-right", Joint::LegRight),
        ("wing-left", Joint::WingLeft),
        ("wing-right", Joint::WingRight),
        ("tail", Joint::Tail),
        ("sway", Joint::Sway),
        ("wheel", Joint::Wheel),
        ("throat", Joint::Throat),
        ("mouth", Joint::Mouth),
    ];
    look_up("part", word, &known)
}

pub fn mood(word: &str) -> Result<Mood, String> {
    let known = [
        ("blink", Mood::Blink),
        ("leap", Mood::Leap),
        ("open", Mood::Open),
        ("full", Mood::Full),
        ("alarm", Mood::Alarm),
    ];
    look_up("mood", word, &known)
}

pub fn when(word: &str) -> Result<When, String> {
    match word.strip_prefix('!') {
        Some(word) => mood(word).map(When::NotIn),
        None => mood(word).map(When::In),
    }
}

fn look_up<T: Copy>(kind: &str, word: &str, known: &[(&str, T)]) -> Result<T, String> {
    let found = known.iter().find(|(name, _)| *name == word);
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = known.iter().map(|&(name, _)| name).collect();
        format!("unknown {kind} \"{word}\"; use one of {}", names.join(", "))
    })
}

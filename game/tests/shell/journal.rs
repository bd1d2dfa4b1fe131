//! Everything that the game names has its words and its picture.

use crate::player::{Player, files};
use game::assets::find_checkout;
use game::stage::Art;
use rules::city::Happening;
use rules::profile::{Achievement, Award, Clue, EntryId, Milestone, Power};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;

type Glossary = BTreeMap<String, (String, String)>;

#[derive(Deserialize)]
struct Journal {
    entries: Glossary,
    powers: Glossary,
    awards: Glossary,
    clues: Glossary,
    clue_hints: BTreeMap<String, String>,
    events: Glossary,
    cards: Glossary,
}

fn ids<A: Award>() -> Vec<&'static str> {
    A::ALL.iter().map(|award| award.id()).collect()
}

#[test]
fn all_that_can_be_earned_has_a_title_a_line_and_a_picture() {
    let journal: Journal = files().read_ron("data/text/journal.ron").unwrap();
    let art = Art::load(&files()).unwrap();
    let events = crate::player::core().calendar.iter().map(|schedule| schedule.what);
    for (ids, count, glossary, folder) in [
        (ids::<Power>(), 5, &journal.powers, "icon"),
        (ids::<Achievement>(), 12, &journal.awards, "medal"),
        (ids::<Milestone>(), 3, &journal.awards, "medal"),
        (ids::<Clue>(), 9, &journal.clues, "clue"),
        (events.map(Happening::id).collect(), 11, &journal.events, "icon"),
        (journal.cards.keys().map(String::as_str).collect(), 14, &journal.cards, "lesson"),
    ] {
        assert_eq!(ids.len(), count, "{ids:?}");
        for id in ids {
            assert!(glossary.get(id).is_some_and(|(_, line)| !line.is_empty()), "{id}");
            assert!(art.picture(&format!("{folder}/{}", id.replace('_', "-"))).is_some(), "{id}");
        }
    }
    assert!(ids::<Clue>().into_iter().all(|id| journal.clue_hints.contains_key(id)));
    for id in EntryId::guide() {
        let (name, hint) = &journal.entries[id.as_str()];
        // Players are not told that a building was generated.
        let spelt = id.as_str().replace("generated", "district");
        assert!(EntryId::from_name(name).as_str() == spelt && !hint.is_empty(), "{id}");
    }
}

#[test]
fn the_guide_turns_through_49_entries_seven_to_a_page() {
    let mut player = Player::in_city(&[]);
    player.tap_twice("Street Donut", 4);
    player.tap("Guide");
    player.wait(30);
    let mut texts = player.texts();
    for _ in 1..7 {
        player.tap("Later");
        texts.extend(player.texts());
    }
    assert!(texts.iter().any(|text| text.contains("7 of 7")));
    assert_eq!(texts.iter().filter(|text| *text == "Street Donut").count(), 1);
    assert_eq!(texts.iter().filter(|text| *text == "? ? ?").count(), 48);
}

/// A picture that is not there is drawn as nothing, which no other test would notice.
#[test]
fn every_picture_that_the_code_names_is_in_an_atlas() {
    let art = Art::load(&files()).unwrap();
    let is_word = |part: &str| {
        !part.is_empty() && part.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
    };
    let (mut pending, mut named) = (vec![find_checkout().unwrap().join("game/src")], 0);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        // A field's tag is its unit, such as tiles/s.
        for text in source.replace("tag = \"", "\"tag ").split('"') {
            let Some((folder, name)) = text.split_once('/') else { continue };
            if is_word(folder) && is_word(name) && !["data", "scenes"].contains(&folder) {
                assert!(art.picture(text).is_some(), "{text} in {}", path.display());
                named += 1;
            }
        }
    }
    assert!(named > 100, "only {named} were found");
}

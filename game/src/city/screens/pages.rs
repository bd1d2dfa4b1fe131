//! What is written on the pages of the Guide & Journal.

use super::coach::CARDS;
use crate::assets::Phrase;
use crate::city::words::{Words, challenge_id, picture_of};
use crate::city::{CityPlay, Show};
use rules::Game;
use rules::city::{Challenge, City, District, Level, Lot, PieceId, TargetId, Tier};
use rules::profile::{Achievement, Award, Clue, EntryId, Milestone, Secret};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Entries,
    Bonus,
    Goals,
    Awards,
    Clues,
    Help,
}

/// Something that can be discovered in this level.
pub struct Entry {
    id: EntryId,
    name: String,
    hint: String,
    picture: String,
}

#[derive(Clone)]
pub struct Row {
    pub picture: String,
    pub title: String,
    pub line: String,
    pub standing: Standing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// There is nothing to earn.
    Plain,
    Earned,
    /// Only its outline shows.
    Hidden,
    Waiting,
    /// So much is done, of so much.
    Begun(u32, u32),
}

pub struct Page {
    pub heading: String,
    pub rows: Vec<Row>,
    /// How many rows a full page has.
    pub capacity: usize,
}

/// The 49 entries in their order, and then every other target of the level.
pub fn entries(city: &City, show: &Show, words: &Words) -> Vec<Entry> {
    let level = city.level();
    let lots = level.all_pieces().map(|(piece, _)| Lot::whole(District::HOME, piece));
    let targets: Vec<(EntryId, TargetId)> = lots
        .flat_map(|lot| level.targets_of(lot))
        .filter_map(|id| Some((level.target(id)?.entry_id(), id)))
        .collect();
    let picture = |id: &EntryId| {
        let own = Some(picture_of("portrait", id.as_str()))
            .filter(|name| show.art.picture(name).is_some());
        let first = targets.iter().find(|(other, _)| other == id);
        own.unwrap_or_else(|| {
            first.map_or("icon/star", |&(_, target)| show.wings.portrait(target)).to_owned()
        })
    };
    let glossary = &words.journal.entries;
    let mut entries: Vec<Entry> = EntryId::guide()
        .map(|id| Entry {
            name: glossary.title(id.as_str()).into(),
            hint: glossary.line(id.as_str()).into(),
            picture: picture(&id),
            id,
        })
        .collect();
    for (id, target) in &targets {
        let Some(spec) =
            level.target(*target).filter(|_| entries.iter().all(|entry| entry.id != *id))
        else {
            continue;
        };
        let hint = match spec.during {
            Some(what) => {
                words.guide.look_during.with(&[("event", &words.journal.events.title(what.id()))])
            }
            None => words
                .guide
                .look_in
                .with(&[("place", &place_of(level, show, words, target.lot.piece))]),
        };
        entries.push(Entry {
            id: id.clone(),
            name: spec.entry_name().into(),
            hint,
            picture: picture(id),
        });
    }
    entries
}

/// The name of the room or the district that a piece is in.
fn place_of<'a>(level: &Level, show: &'a Show, words: &'a Words, piece: PieceId) -> &'a str {
    let mut kinds = level.districts.iter().flat_map(|plan| plan.kinds.iter().chain(&plan.secret));
    let kind = kinds.find(|kind| {
        [&kind.grounds, &kind.buildings, &kind.landmarks, &kind.blocks]
            .iter()
            .any(|list| list.contains(&piece))
    });
    match kind.and_then(|kind| kind.grounds.first()) {
        Some(&ground) => show.wings.title(ground),
        None if level.piece(piece).is_some_and(|piece| piece.is_room) => show.wings.title(piece),
        None if piece == PieceId::HOME => words.guide.home.text(),
        None => words.guide.plot.text(),
    }
}

pub fn of(play: &CityPlay, tab: Tab) -> Vec<Page> {
    let (lore, words, journal) =
        (&play.city().state().lore, &play.words.guide, &play.words.journal);
    let award = |id: &str, is_earned: bool| Row {
        picture: picture_of("medal", id),
        title: journal.awards.title(id).into(),
        line: journal.awards.line(id).into(),
        standing: if is_earned { Standing::Earned } else { Standing::Waiting },
    };
    match tab {
        Tab::Entries | Tab::Bonus => {
            let entries = play
                .guide
                .entries
                .iter()
                .filter(|entry| entry.id.is_bonus() == (tab == Tab::Bonus));
            let rows = entries.map(|entry| {
                let is_found = lore.entries.contains(&entry.id);
                Row {
                    picture: entry.picture.clone(),
                    title: if is_found { entry.name.clone() } else { words.unknown.text().into() },
                    line: entry.hint.clone(),
                    standing: if is_found { Standing::Earned } else { Standing::Hidden },
                }
            });
            paginate(
                if tab == Tab::Bonus { &words.bonus_heading } else { &words.entries_heading },
                rows,
                7,
            )
        }
        Tab::Goals => paginate(
            &words.goals_heading,
            Challenge::ALL.into_iter().map(|it| challenge(play, it)),
            4,
        ),
        Tab::Awards => {
            let own = Achievement::ALL.iter().map(|&feat| award(feat.id(), lore.feats.has(feat)));
            let shared =
                Milestone::ALL.iter().map(|it| award(it.id(), play.guide.milestones.contains(it)));
            let mut pages = paginate(&words.awards_heading, own, 6);
            pages.extend(paginate(&words.milestones_heading, shared, 6));
            pages
        }
        Tab::Clues => {
            let heading = match play.city().frog().tier {
                _ if !lore.secrets.has(Secret::StarfallPath) => &words.clues_heading,
                // It does not fit in the star's room.
                Tier::Enormous => &words.far_secret_heading,
                _ => &words.secret_heading,
            };
            paginate(heading, (1..).zip(Clue::ALL).map(|(number, &it)| clue(play, number, it)), 5)
        }
        Tab::Help => {
            let rows = CARDS.into_iter().map(|card| Row {
                picture: picture_of("lesson", card),
                title: journal.cards.title(card).into(),
                line: journal.cards.line(card).into(),
                standing: Standing::Plain,
            });
            paginate(&words.help_heading, rows, 5)
        }
    }
}

fn challenge(play: &CityPlay, challenge: Challenge) -> Row {
    let (id, glossary) = (challenge_id(challenge), &play.words.journal.challenges);
    let (done, goal) = play.city().challenge(challenge);
    Row {
        picture: picture_of("icon", id),
        title: glossary.title(id).into(),
        line: glossary.line(id).into(),
        standing: if done >= goal { Standing::Earned } else { Standing::Begun(done, goal) },
    }
}

fn clue(play: &CityPlay, number: u32, clue: Clue) -> Row {
    let (id, words, journal) = (clue.id(), &play.words.guide, &play.words.journal);
    let (picture, name, line, standing) = match play.city().state().lore.clues.has(clue) {
        true => (id, journal.clues.title(id), journal.clues.line(id), Standing::Earned),
        false => (
            "blank",
            words.unknown.text(),
            journal.clue_hints.get(id).map_or("", Phrase::text),
            Standing::Plain,
        ),
    };
    let title = words.numbered.with(&[("number", &number), ("name", &name)]);
    Row { picture: picture_of("clue", picture), title, line: line.into(), standing }
}

fn paginate(heading: &Phrase, rows: impl Iterator<Item = Row>, capacity: usize) -> Vec<Page> {
    let rows: Vec<Row> = rows.collect();
    let found = rows.iter().filter(|row| row.standing == Standing::Earned).count();
    let heading = heading.with(&[("found", &found), ("count", &rows.len())]);
    let chunks = rows.chunks(capacity).chain(rows.is_empty().then_some(&[][..]));
    chunks.map(|rows| Page { heading: heading.clone(), rows: rows.to_vec(), capacity }).collect()
}

//! The shape of `data/text/loosejaw.ron`.

use crate::assets::{Phrase, section};
use rules::loosejaw::{Furniture, Lesson, Mode, Rank, Refusal};

section!(Words {
    woods: [Phrase; 6],
    kinds: [Phrase; 5],
    ranks: [Phrase; 6],
    modes: Modes,
    lobby: Lobby,
    hud: Hud,
    news: News,
    refusals: Refusals,
    lessons: Lessons,
    showroom: Showroom,
});
section!(Modes { career, custom, practice, lesson });
section!(Lobby {
    title,
    carry_on,
    career,
    custom,
    practice,
    lesson,
    best,
    no_best,
    standing,
    next_rank,
    top_rank,
    colours,
    speed,
    size,
    scaling,
    scalings: [Phrase; 4],
    crowded,
    less,
    more,
    start,
    start_over,
    start_over_question,
});
section!(Hud {
    score,
    last,
    finished,
    count,
    odds,
    percent,
    advance,
    take_hammer,
    put_away,
    next_pays,
    end_game,
    skip,
    end_title,
    end_question,
    keep_on,
    end,
});
section!(News { furniture, chains: Vec<Phrase>, warning, blocked, blocked_for_free, swept, crush });
section!(Refusals {
    hammer_out,
    no_hammer,
    upholstery_first,
    wrong_wood,
    not_adjacent,
    stuck,
    not_in_lesson,
});
section!(Lessons { advance, slide, take_hammer, build, chain, upholster, put_away });
section!(Showroom {
    title,
    new_best,
    unfinished,
    total,
    longest_chain,
    no_chain,
    toward,
    promoted,
    taught_title,
    taught,
    start_career,
    again,
    workshop,
});

impl Words {
    pub fn rank(&self, rank: Rank) -> &str {
        self.ranks[usize::from(rank.0).min(self.ranks.len() - 1)].text()
    }

    pub fn mode(&self, mode: Mode) -> &str {
        match mode {
            Mode::Career(rank) => self.rank(rank),
            Mode::Custom(_) => self.modes.custom.text(),
            Mode::Practice(_) => self.modes.practice.text(),
            Mode::Tutorial => self.modes.lesson.text(),
        }
    }

    /// What is called out for a piece of furniture: its place in a chain, or else its name.
    pub fn cheer(&self, furniture: &Furniture) -> String {
        const MOST_MARKS: usize = 8;
        let chains = &self.news.chains;
        match ((furniture.chain as usize).checked_sub(2), chains.last()) {
            (Some(place), Some(last)) => match chains.get(place) {
                Some(name) => name.text().to_owned(),
                None => {
                    last.text().to_owned() + &"!".repeat((place + 1 - chains.len()).min(MOST_MARKS))
                }
            },
            _ => self.news.furniture.with(&[
                ("wood", &self.woods[furniture.wood as usize].text()),
                ("kind", &self.kinds[furniture.kind as usize].text()),
            ]),
        }
    }

    pub fn refusal(&self, refusal: Refusal) -> &str {
        let words = &self.refusals;
        let phrase = match refusal {
            Refusal::HammerOut => &words.hammer_out,
            Refusal::NoHammer => &words.no_hammer,
            Refusal::UpholsteryFirst => &words.upholstery_first,
            Refusal::WrongWood => &words.wrong_wood,
            Refusal::NotAdjacent => &words.not_adjacent,
            Refusal::Stuck => &words.stuck,
            Refusal::NotInLesson => &words.not_in_lesson,
        };
        phrase.text()
    }

    pub fn lesson(&self, lesson: Lesson) -> &str {
        let words = &self.lessons;
        let phrase = match lesson {
            Lesson::Advance => &words.advance,
            Lesson::Slide => &words.slide,
            Lesson::TakeHammer => &words.take_hammer,
            Lesson::Build => &words.build,
            Lesson::Chain => &words.chain,
            Lesson::Upholster => &words.upholster,
            Lesson::PutAway => &words.put_away,
        };
        phrase.text()
    }
}

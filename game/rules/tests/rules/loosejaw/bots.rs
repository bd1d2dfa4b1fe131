//! The ignored tests are long, and print the figures in `docs/loosejaw-rules.md`.

use super::*;
use std::fmt;

/// How a bot did over some seeds. Every game must be completed.
struct Figures {
    /// In ascending order.
    scores: Vec<f64>,
    /// Of each game.
    longest_chains: Vec<u32>,
    blocked: usize,
    swept: usize,
    minutes: f64,
}

impl Figures {
    fn of<B: Bot<Loosejaw>>(bot: impl Fn(Seed) -> B, mode: Mode, seeds: u64) -> Self {
        let (mut scores, mut longest_chains) = (Vec::new(), Vec::new());
        let (mut blocked, mut swept, mut minutes) = (0, 0, 0.0);
        for seed in (0..seeds).map(Seed) {
            let mut game = Loosejaw::start(workshop(mode), seed);
            let events = play(&mut game, bot(seed));
            assert!(game.is_complete() && game.state().made.len() == 25);
            scores.push(game.score());
            longest_chains.extend(game.state().made.iter().map(|made| made.chain).max());
            blocked += events.iter().filter(|event| matches!(event, Event::Blocked { .. })).count();
            swept += events.iter().filter(|event| matches!(event, Event::Swept { .. })).count();
            minutes += game.tick().0 as f64 / 3600.0;
        }
        scores.sort_by(f64::total_cmp);
        Self { scores, longest_chains, blocked, swept, minutes }
    }

    fn per_game(&self, total: f64) -> f64 {
        total / self.scores.len() as f64
    }

    fn score(&self) -> f64 {
        self.per_game(self.scores.iter().sum())
    }

    fn longest_chain(&self) -> f64 {
        self.per_game(self.longest_chains.iter().sum::<u32>().into())
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let decile = |nth: usize| self.scores[self.scores.len() * nth / 10];
        write!(
            formatter,
            "score {:.0} ({:.0} to {:.0}), longest chain {:.1}, blocked {:.1}, swept {:.2}, {:.1} min",
            self.score(),
            decile(1),
            decile(9),
            self.longest_chain(),
            self.per_game(self.blocked as f64),
            self.per_game(self.swept as f64),
            self.per_game(self.minutes),
        )
    }
}

fn assert_chains_pay(rank: Rank, seeds: u64) {
    let expert = Figures::of(Expert::new, Mode::Career(rank), seeds);
    let hasty = Figures::of(Hasty::new, Mode::Career(rank), seeds);
    println!("Rank {}, expert: {expert}\nRank {}, hasty:  {hasty}", rank.0, rank.0);
    assert!(expert.longest_chains.iter().all(|&longest| longest >= 2));
    assert!(expert.score() > 1.4 * hasty.score());
}

fn actions(mut bot: impl Bot<Loosejaw>, seconds: u32) -> usize {
    let mut game = start(workshop(Mode::Career(Rank(5))));
    let act = |_| bot.commands(&game).inspect(|commands| drop(game.step(commands))).unwrap().len();
    (0..60 * seconds).map(act).sum()
}

#[test]
fn bots_act_three_times_a_second() {
    assert_eq!([actions(Expert::new(Seed(1)), 10), actions(Hasty::new(Seed(1)), 10)], [30, 30]);
}

#[test]
fn chains_pay() {
    assert_chains_pay(Rank(1), 3);
}

#[test]
#[ignore = "./dev soak runs it"]
fn chains_pay_on_100_seeds() {
    assert_chains_pay(Rank(1), 100);
}

#[test]
#[ignore = "./dev soak runs it"]
fn quick_and_slow_hands_finish_at_every_rank() {
    let slow = Seconds(1.0);
    for rank in Rank::ALL {
        let (mode, seeds) = (Mode::Career(rank), 20);
        println!("{mode:?}");
        println!("  expert:      {}", Figures::of(Expert::new, mode, seeds));
        let expert = |seed| Expert::new(seed).pausing(slow);
        println!("  slow expert: {}", Figures::of(expert, mode, seeds));
        let hasty = |seed| Hasty::new(seed).pausing(slow);
        println!("  slow hasty:  {}", Figures::of(hasty, mode, seeds));
    }
}

#[test]
#[ignore = "./dev soak runs it"]
fn the_expert_finishes_at_the_ends_of_every_option() {
    for (colours, furniture_size) in [(4, 3), (4, 7), (6, 3), (6, 7)] {
        let options = |speed, scaling| Options { colours, speed, furniture_size, scaling };
        for mode in [Mode::Custom(options(5, 4)), Mode::Practice(options(1, 1))] {
            println!("{mode:?}: {}", Figures::of(Expert::new, mode, 2));
        }
    }
}

use super::*;
use rules::profile::{Change, ProfileId, ProfileName, Save};

const CAREER: Mode = Mode::Career(Rank(0));

fn me() -> ProfileId {
    ProfileId::from_entropy(1)
}

fn game(mode: Mode, score: u32) -> Change {
    Change::LoosejawGame(me(), mode, Points(score))
}

fn played(changes: impl IntoIterator<Item = Change>) -> Save {
    let mut save = Save::default();
    save.apply(&Change::CreateProfile(me(), ProfileName::new("Mina").unwrap())).unwrap();
    for change in changes {
        save.apply(&change).unwrap();
    }
    save
}

fn career(scores: impl IntoIterator<Item = u32>) -> Records {
    played(scores.into_iter().map(|score| game(CAREER, score))).loosejaw(&me())
}

#[test]
fn standing_is_the_mean_of_the_last_five_games() {
    assert_eq!(career([5000]).standing(), Points(1000));
    let records = career([9000, 100, 200, 300, 400, 500]);
    assert_eq!(records.recent, [100, 200, 300, 400, 500].map(Points));
    assert_eq!((records.standing(), records.best(CAREER)), (Points(300), Some(Points(9000))));
}

#[test]
fn a_rank_is_held_from_its_threshold() {
    let tuning = tuning();
    assert_eq!(tuning.rank(&Records::default()), Rank(0));
    for rank in &Rank::ALL[..5] {
        let total = 5 * tuning.next_rank_at(*rank).unwrap().0;
        assert_eq!(tuning.rank(&career([total - 1])), *rank);
        assert_eq!(tuning.rank(&career([total])), Rank(rank.0 + 1));
    }
    assert_eq!(tuning.next_rank_at(Rank(5)), None);
}

#[test]
fn each_rank_adds_a_colour_or_speed() {
    let ranks = Rank::ALL.map(|rank| tuning().options(Mode::Career(rank)));
    assert!(ranks.is_sorted_by(|a, b| a != b && a.colours <= b.colours && a.speed <= b.speed));
    assert_eq!((ranks[0].colours, ranks[5].colours), (4, 6));
}

#[test]
fn each_set_of_options_has_its_own_best() {
    let (custom, practice) = (Mode::Custom(THREES), Mode::Practice(THREES));
    let save = played([
        game(custom, 300),
        game(custom, 200),
        game(practice, 900),
        game(Mode::Tutorial, 50),
    ]);
    let records = save.loosejaw(&me());
    let modes = [custom, practice, Mode::Custom(Options::default()), CAREER, Mode::Tutorial];
    assert_eq!(
        modes.map(|mode| records.best(mode)),
        [Some(Points(300)), Some(Points(900)), None, None, None]
    );
    assert!(records.is_taught && records.recent.is_empty());
    assert_eq!(Save::from_ron(save.to_ron().unwrap().as_bytes()).unwrap().save, save);
}

#[test]
fn the_section_is_written_only_while_it_holds_something() {
    let untouched = played([Change::LoosejawOptions(me(), Options::default())]);
    let deleted = played([game(CAREER, 10), Change::Delete(me())]);
    assert!([untouched, deleted].iter().all(|save| !save.to_ron().unwrap().contains("loosejaw")));
}

#[test]
fn stored_values_are_brought_into_range() {
    let text = format!(
        r#"(meta: (version: 3), profiles: {{"{0}": "Mina"}},
            loosejaw: {{"{0}": (recent: [70, 1, 2, 3, 4, 5], options: (colours: 99, speed: 0))}})"#,
        me()
    );
    let records = Save::from_ron(text.as_bytes()).unwrap().save.loosejaw(&me());
    assert_eq!(records.options, Options { colours: 6, speed: 1, ..Options::default() });
    assert_eq!(records.recent, [1, 2, 3, 4, 5].map(Points));
    assert_eq!(records.best(CAREER), Some(Points(70)));
}

#[test]
fn a_practice_record_stands_whatever_the_speed_of_custom() {
    let at_speed = |speed| Mode::Practice(Options { speed, ..Options::default() });
    let records = played([game(at_speed(1), 700), game(at_speed(4), 300)]).loosejaw(&me());
    assert_eq!([1, 2, 4].map(|speed| records.best(at_speed(speed))), [Some(Points(700)); 3]);
    assert_eq!(records.best(Mode::Practice(Options { colours: 6, ..Options::default() })), None);
}

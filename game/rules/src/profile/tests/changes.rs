use super::*;

#[test]
fn a_new_profile_is_current_and_has_the_defaults() {
    let save = played([]);
    assert_eq!(save.current().unwrap().id, id(1));
    assert_eq!(save.volumes(&id(1)), Volumes { master: 0.8, music: 0.45, effects: 0.8 });
    let standard = Accessibility {
        reduce_motion: false,
        larger_text: false,
        input_timing: InputTiming::Standard,
        camera_sensitivity: 1.0,
        camera_auto_align: false,
        haptics: false,
        left_handed: false,
    };
    assert_eq!(save.accessibility(&id(1)), standard);
    assert_eq!((save.best_score(&id(1)), save.tutorial_done(&id(1))), (0, false));
}

#[test]
fn each_choice_sets_its_own_field() {
    use AccessibilityChoice as Choice;
    let usual = Accessibility::default();
    let input_timing = InputTiming::HoldAssist;
    for (choice, expected) in [
        (Choice::ReduceMotion(true), Accessibility { reduce_motion: true, ..usual }),
        (Choice::LargerText(true), Accessibility { larger_text: true, ..usual }),
        (Choice::InputTiming(input_timing), Accessibility { input_timing, ..usual }),
        (Choice::CameraSensitivity(9.0), Accessibility { camera_sensitivity: 1.5, ..usual }),
        (Choice::CameraAutoAlign(true), Accessibility { camera_auto_align: true, ..usual }),
        (Choice::Haptics(true), Accessibility { haptics: true, ..usual }),
        (Choice::LeftHanded(true), Accessibility { left_handed: true, ..usual }),
    ] {
        assert_eq!(
            played([Change::SetAccessibility(id(1), choice)]).accessibility(&id(1)),
            expected
        );
    }
    let sliders = [(Bus::Master, 0.1), (Bus::Music, 0.2), (Bus::Effects, 0.3)];
    let save = played(sliders.map(|(bus, level)| Change::SetVolume(id(1), bus, level)));
    assert_eq!(save.volumes(&id(1)), Volumes { master: 0.1, music: 0.2, effects: 0.3 });
}

#[test]
fn only_best_scores_are_kept() {
    let save = played([
        Change::CreateProfile(id(0), name("Ravi")),
        Change::Score(id(1), 300),
        Change::Score(id(1), 200),
        Change::Score(id(0), 250),
    ]);
    assert_eq!(
        [save.best_score(&id(1)), save.best_score(&id(0)), save.device_best()],
        [300, 250, 300]
    );
}

#[test]
fn deleting_leaves_only_the_records_of_the_device() {
    let save = played([Change::Score(id(1), 3000), Change::Delete(id(1))]);
    assert!(!save.to_ron().unwrap().contains(id(1).as_str()));
    assert_eq!((save.current(), save.device_best()), (None, 3000));
    assert!(save.milestones().has(Milestone::IpadFeast));
}

#[test]
fn a_change_to_the_wrong_profile_is_refused() {
    let mut save = played([]);
    assert_eq!(save.apply(&Change::Score(id(2), 5)), Err(Refusal::NoSuchProfile(id(2))));
    assert_eq!(
        save.apply(&Change::CreateProfile(id(1), name("Twin"))),
        Err(Refusal::IdTaken(id(1)))
    );
    assert_eq!(save, played([]));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_change_says_whether_it_was_new_and_is_new_only_once(before in any_save(), change in any_change()) {
        let mut save = before.clone();
        let new = save.apply(&change) == Ok(true);
        prop_assert_eq!(new, save != before);
        prop_assert_ne!(save.apply(&change), Ok(true));
    }
}

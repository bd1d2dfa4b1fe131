use super::*;

fn discovering(names: &[&str]) -> Save {
    played(names.iter().map(|name| Change::Discover(id(1), EntryId::from_name(name))))
}

fn clues(save: &Save) -> Vec<Clue> {
    save.clues(&id(1)).iter().collect()
}

fn earned(save: &Save, feat: Achievement) -> bool {
    save.achievements(&id(1)).has(feat)
}

#[test]
fn twelve_entries_make_a_gourmet_and_bonus_finds_do_not_count() {
    let with = |count| {
        let entries = EntryId::guide().take(count).chain([EntryId::from_name("Star Snack")]);
        played(entries.map(|entry| Change::Discover(id(1), entry)))
    };
    assert!(!earned(&with(11), Achievement::CityGourmet));
    assert!(earned(&with(12), Achievement::CityGourmet));
}

#[test]
fn any_whole_building_is_a_banquet_and_casts_the_giant_shadow() {
    for building in
        ["Moonlight Market", "Oddities Shop", "Leap Café", "Canal Apartments", "Generated Building"]
    {
        let save = discovering(&[building]);
        assert!(earned(&save, Achievement::BuildingBanquet));
        assert_eq!(clues(&save), [Clue::GiantShadow]);
    }
    assert!(!earned(&discovering(&["Market Door"]), Achievement::BuildingBanquet));
}

#[test]
fn each_clue_follows_from_its_source() {
    for (section, clue) in [
        (r#"power_discoveries: {ME: ["flight"]}"#, Clue::GoldenCrumb),
        (r#"discoveries: {ME: ["maintenance_pump_handle"]}"#, Clue::SewerStamp),
        (r#"discoveries: {ME: ["cursed_music_box"]}"#, Clue::OdditiesLabel),
        (r#"discoveries: {ME: ["crane_operator_toolbox"]}"#, Clue::CraneOperatorsMap),
        (r#"profile_achievements: {ME: ["lantern_supper"]}"#, Clue::MoonlitReceipt),
        (r#"profile_achievements: {ME: ["kite_picnic"]}"#, Clue::SilverKiteThread),
        (r#"profile_achievements: {ME: ["detour_dinner"]}"#, Clue::FoldedBlueprint),
        (r#"profile_achievements: {ME: ["building_banquet"]}"#, Clue::GiantShadow),
    ] {
        assert_eq!(clues(&load(&file_with(section))), [clue]);
    }
    assert_eq!(clues(&discovering(&["Flying Golden Cake"])), []);
}

#[test]
fn the_glyph_takes_all_six_finds() {
    let finds = [
        "Downtown Find",
        "Neighborhood Find",
        "Industrial Find",
        "Waterfront Find",
        "Shopping Find",
        "Park Find",
    ];
    assert_eq!(clues(&discovering(&finds[1..])), []);
    assert_eq!(clues(&discovering(&finds)), [Clue::DistrictGlyph]);
}

#[test]
fn a_set_is_rewarded_only_when_complete() {
    use Achievement::*;
    let goals = [LanternSupper, KitePicnic, DetourDinner, SnackInTheWind];
    let sets: [(Vec<_>, _); 3] = [
        (goals.map(|goal| Change::Achieve(id(1), goal)).into(), EventExplorer),
        (
            Power::ALL.iter().map(|&power| Change::DiscoverPower(id(1), power)).collect(),
            PowerSampler,
        ),
        (Clue::ALL[..6].iter().map(|&clue| Change::FindClue(id(1), clue)).collect(), ClueCollector),
    ];
    for (set, reward) in sets {
        let (almost, all) = (played(set[1..].to_vec()), played(set));
        assert!(!earned(&almost, reward) && earned(&all, reward));
        assert_eq!(almost.secrets(&id(1)).count(), 0);
        assert_eq!(all.secrets(&id(1)).has(Secret::StarfallPath), reward == ClueCollector);
    }
}

#[test]
fn the_feast_takes_a_device_best_of_2500() {
    let reached = |section| load(&file_with(section)).milestones().has(Milestone::IpadFeast);
    assert!(!reached("device: (best_score: 2499)"));
    assert!(reached("device: (best_score: 2500)"));
    assert!(reached("scores: {ME: 2500}"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn one_repair_is_enough(mut save in any_save()) {
        save.story_clues.clear();
        save.secret_unlocks.clear();
        save.repair();
        let once = save.clone();
        save.repair();
        prop_assert_eq!(save, once);
    }
}

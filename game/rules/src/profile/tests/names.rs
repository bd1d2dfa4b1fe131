use super::*;

#[test]
fn a_name_of_24_characters_in_any_script_is_kept_as_typed() {
    for character in ["a", "蛙", "e\u{301}", "कि", "🇳🇿", "👩‍👩‍👧‍👦"] {
        let longest = character.repeat(24);
        assert_eq!(name(&longest).as_str(), longest);
        assert_eq!(ProfileName::new(&character.repeat(25)), Err(NameError::TooLong));
    }
    assert_eq!(name(" <b>Max</b> ").as_str(), " <b>Max</b> ");
}

#[test]
fn a_bad_name_is_refused_with_its_reason() {
    for blank in ["", "  ", "\u{3000}", "\u{200b}\u{feff}"] {
        assert_eq!(ProfileName::new(blank), Err(NameError::Blank));
    }
    for broken in ["a\nb", "a\0", "a\u{2028}b"] {
        assert_eq!(ProfileName::new(broken), Err(NameError::ControlCharacter));
    }
    let accents = format!("a{}", "\u{301}".repeat(600));
    assert_eq!(ProfileName::new(&accents), Err(NameError::TooLong));
}

#[test]
fn a_bad_name_in_a_file_is_mended() {
    let save = load(
        r#"(meta: (version: 3), profiles: {"c": "abcdefghijklmnopqrstuvwxyz", "b": "a\tb", "a": ""})"#,
    );
    let names: Vec<_> = save.profiles().iter().map(|profile| profile.name.as_str()).collect();
    assert_eq!(names, ["abcdefghijklmnopqrstuvwx", "a b", "?"]);
}

#[test]
fn the_guide_names_give_the_49_ids() {
    let names = [
        "Street Donut",
        "Market Apple",
        "Runaway Hot Dog",
        "Loose Phone",
        "Park Chair",
        "Flying Golden Cake",
        "Delivery Van",
        "Market Vendor",
        "Lobby Lamp",
        "Tenant's Cat",
        "Stockroom Coffee Tin",
        "Hallway Vacuum",
        "Balcony Laundry Basket",
        "Rooftop Beehive",
        "Cursed Music Box",
        "Sewer Valve Wheel",
        "Abandoned Signal Lamp",
        "Maintenance Pump Handle",
        "Lily Pad Planter",
        "Crane Operator Toolbox",
        "Market Sign",
        "Market Door",
        "Market Counter",
        "Moonlight Market",
        "Shop Shutter",
        "Curio Shelf",
        "Shop Banner",
        "Oddities Shop",
        "Sidewalk Menu Board",
        "Rear Espresso Counter",
        "Front Awning",
        "Leap Café",
        "Address Plaque",
        "Lobby Bench",
        "Entry Canopy",
        "Canal Apartments",
        "Animal Control Officer",
        "Security Guard",
        "Watchdog",
        "Downtown Find",
        "Neighborhood Find",
        "Industrial Find",
        "Waterfront Find",
        "Shopping Find",
        "Park Find",
        "District Sign",
        "District Awning",
        "District Fixture",
        "Generated Building",
    ];
    assert_eq!(Vec::from(names.map(EntryId::from_name)), Vec::from_iter(EntryId::guide()));
    assert_eq!(EntryId::from_name("Tenant’s  cat").as_str(), "tenants_cat");
    assert_eq!(EntryId::from_name("Leap Cafe\u{301}").as_str(), "leap_cafe");
    assert!(EntryId::from_name("Star Snack").is_bonus());
}

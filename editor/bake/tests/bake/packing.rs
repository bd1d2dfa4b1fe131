use crate::studio::{none_overlap, rect};
use bake::pack::{MAX_SIDE, pack};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn side() -> impl Strategy<Value = u32> {
    (1..40_u32).prop_map(|cells| 8 * cells)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn boxes_lie_apart_on_the_grid_in_a_snug_atlas(sizes in vec((side(), side()), 1..120)) {
        let packing = pack(&sizes).unwrap();
        let boxes: Vec<_> = (packing.places.iter().zip(&sizes))
            .map(|(&(x, y), &(width, height))| rect(x, y, width, height))
            .collect();
        let atlas = rect(0, 0, packing.width, packing.height);
        let bottom = boxes.iter().map(|placed| placed.bottom() as u32).max().unwrap();
        prop_assert!(none_overlap(&boxes));
        prop_assert!(boxes.iter().all(|placed| atlas.contains(placed)));
        prop_assert!(packing.places.iter().all(|(x, y)| x % 8 == 0 && y % 8 == 0));
        prop_assert!(packing.width.is_power_of_two());
        prop_assert_eq!(packing.height, bottom.next_multiple_of(64));
    }

    #[test]
    fn many_boxes_waste_little(sizes in vec((side(), side()), 100..160)) {
        let packing = pack(&sizes).unwrap();
        let area: u32 = sizes.iter().map(|(width, height)| width * height).sum();
        prop_assert!(area as f32 > 0.88 * (packing.width * packing.height) as f32);
    }
}

#[test]
fn the_largest_atlas_can_be_filled_but_not_overfilled() {
    let quarter = (MAX_SIDE / 2, MAX_SIDE / 2);
    assert!(pack(&[quarter; 4]).is_some());
    assert_eq!(pack(&[quarter, quarter, quarter, quarter, (8, 8)]), None);
}

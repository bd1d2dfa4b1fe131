use crate::studio::layout::OVERLAYS;
use crate::studio::widgets::{self, QUIET};
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::gui::check_box::CheckBox;
use fyrox::gui::{BuildContext, UserInterface};
use game::authoring::Layer;
use rules::city::Tier;
use rules::hero::LinkKind;

struct Overlay {
    layer: Layer,
    name: &'static str,
    rgb: u32,
    is_on_at_first: bool,
    tip: &'static str,
}

const fn overlay(
    layer: Layer,
    name: &'static str,
    rgb: u32,
    is_on_at_first: bool,
    tip: &'static str,
) -> Overlay {
    Overlay { layer, name, rgb, is_on_at_first, tip }
}

const WALK: &str = "Where the middle of a frog of this size can get to, with the shops open.";

#[rustfmt::skip]
const GROUPS: [(&str, &[Overlay]); 3] = [
    ("", &[
        overlay(Layer::Solids, "Solids", 0xff5a5a, true, "What cannot be walked through. The tongue passes over those that are not filled."),
        overlay(Layer::HitRadii, "Hit radii", 0xffd23c, true, "Where a target or a monster is hit, and where an animal's tell is ringed."),
        overlay(Layer::TongueReach, "Tongue reach", 0xff8ad8, false, "Each size's range, round the selected target or else the frog's start."),
        overlay(Layer::Portals, "Portal links", 0xc79bff, true, "Each portal's landing, the room that a Large frog needs there, and where it leads."),
        overlay(Layer::Camera, "Camera bounds", 0xffffff, false, "The level's edge, how far the camera travels, and what it shows at the start."),
        overlay(Layer::Routes, "Routes", 0x5ad2ff, false, "Where traffic, passers-by and moving targets go."),
        overlay(Layer::Anchors, "Anchors", 0x7dffc8, true, "Restock points, trap anchors, checkpoints and other markers. Click a pin to select it."),
        overlay(Layer::Trial, "The bot's path", 0xff9a2e, true, "Where the expert went, with a cross wherever it failed."),
    ]),
    ("Where a frog can walk", &[
        overlay(Layer::Walk(Tier::Small), "Small", 0x6cff5a, false, WALK),
        overlay(Layer::Walk(Tier::Growing), "Growing", 0x32d6d6, false, WALK),
        overlay(Layer::Walk(Tier::Large), "Large", 0x6f9bff, false, WALK),
        overlay(Layer::Walk(Tier::Enormous), "Enormous", 0xe06bff, false, WALK),
    ]),
    ("Ways about an arena", &[
        overlay(Layer::Links(LinkKind::Walk), "Walks", 0x6cff5a, true, "Floors that can be walked along."),
        overlay(Layer::Links(LinkKind::Jump), "Jumps", 0xffe95a, true, "The shortest jump each way from one floor to another."),
        overlay(Layer::Links(LinkKind::Drop), "Drops", 0x5ad2ff, true, "Falls off an edge, or through a plank."),
    ]),
];

/// A box to tick for each overlay, in its colour.
pub struct OverlaysPanel(Vec<(Layer, Color, Handle<CheckBox>)>);

impl OverlaysPanel {
    pub fn new(context: &mut BuildContext) -> Self {
        let (mut boxes, mut rows) = (Vec::new(), Vec::new());
        for (heading, overlays) in GROUPS {
            rows.extend(
                (!heading.is_empty()).then(|| widgets::text(context, heading, QUIET).to_base()),
            );
            for &Overlay { layer, name, rgb, is_on_at_first, tip } in overlays {
                let [_, red, green, blue] = rgb.to_be_bytes();
                let colour = Color::opaque(red, green, blue);
                let tick_box = widgets::tick_box(context, name, colour, tip, is_on_at_first);
                boxes.push((layer, colour, tick_box));
                rows.push(tick_box.to_base());
            }
        }
        let content = widgets::stack(context, rows);
        let content = widgets::scrolling(context, content);
        widgets::panel(context, OVERLAYS, content);
        Self(boxes)
    }

    /// From the bottom of the picture up.
    pub fn shown(&self, ui: &UserInterface) -> Vec<(Layer, Color)> {
        let ticked = self.0.iter().filter(|(.., tick_box)| widgets::is_ticked(ui, *tick_box));
        let mut shown: Vec<_> = ticked.map(|&(layer, colour, _)| (layer, colour)).collect();
        shown.sort_by_key(|(layer, _)| !matches!(layer, Layer::Walk(_)));
        shown
    }
}

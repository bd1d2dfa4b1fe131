//! Paints the bench: the scene's nodes, with the board, the belt and the wood among them.

use super::LoosejawPlay;
use super::bench;
use super::effects::SWEEP_SECONDS;
use super::hands::find;
use super::planks::picture_of;
use super::scripts::{Board, ConveyorBelt, Plank};
use crate::shell::Surroundings;
use crate::shell::kit::Cut;
use crate::stage::motion::{arc, smooth};
use crate::stage::nodes::Ground;
use crate::stage::{Easel, Mesh, faded};
use fyrox::core::color::Color;
use fyrox::graph::SceneGraph;
use rules::loosejaw::{PieceId, Stock};
use rules::{Game, Rect, Vec2};

/// A Ground from this layer up is in front of the wood.
const FRONT_LAYER: u32 = 10;
/// The thickness of the board's frame.
pub const FRAME: f32 = 26.0;
const ROLLER_GAP: f32 = 114.0;
const FLAP_SECONDS: f32 = 0.42;
const EVERYWHERE: Rect = Rect { min: Vec2::new(-1e5, -1e5), max: Vec2::new(1e5, 1e5) };

pub fn draw(play: &LoosejawPlay, around: Surroundings, blend: f32) -> Mesh {
    let mut mesh = Mesh::default();
    if play.ending.is_showing() && play.ending.fills_the_window(play.game()) {
        return mesh;
    }
    let nodes = around.graph.traverse_iter(around.graph.get_root()).map(|(_, node)| node);
    let mut grounds: Vec<&Ground> = nodes
        .filter(|node| node.is_globally_enabled() && node.global_visibility())
        .filter(|node| {
            !(node.has_script::<Board>()
                || node.has_script::<ConveyorBelt>()
                || node.has_script::<Plank>())
        })
        .filter_map(|node| node.cast())
        .collect();
    grounds.sort_by_key(|ground| *ground.layer);
    let (behind, in_front) =
        grounds.split_at(grounds.partition_point(|it| *it.layer < FRONT_LAYER));

    let easel = Easel { art: &play.art, mesh: &mut mesh, view: bench::view(around.viewport) };
    let mut painter = Painter { easel, play };
    behind.iter().for_each(|ground| painter.easel.ground(ground));
    painter.board();
    painter.belt();
    painter.wood(blend);
    painter.ghosts();
    in_front.iter().for_each(|ground| painter.easel.ground(ground));
    painter.effects();
    mesh
}

struct Painter<'a> {
    easel: Easel<'a>,
    play: &'a LoosejawPlay,
}

impl Painter<'_> {
    fn colour(&self, name: &str, opacity: f32) -> Color {
        faded(self.play.art.colour(name), opacity)
    }

    /// From 0 to 1 and back, slowly enough never to flicker.
    fn pulse(&self) -> f32 {
        0.5 + 0.5 * (self.play.idle_seconds() * 6.0).cos()
    }

    fn outline(&mut self, area: Rect, colour: &str, opacity: f32) {
        self.easel.lengthen("wood-fx/outline", area, self.colour(colour, opacity));
    }

    fn board(&mut self) {
        let (bench, game) = (&self.play.bench, self.play.game());
        let (level, cell) = (game.level(), Vec2::splat(bench.cell));
        self.easel.tile(&bench.backing_picture, bench.board, cell, 0.0, Color::WHITE);
        let mut top = bench.board;
        let red = top
            .cut_top(f32::from(level.red_rows) * bench.cell)
            .cut_right(f32::from(level.red_columns) * bench.cell);
        let strength = if game.is_warning() { 0.85 + 0.15 * self.pulse() } else { 0.8 };
        self.easel.tile("bench/red-zone", red, cell, 0.0, faded(Color::WHITE, strength));

        let mut frame = bench.board.grown(FRAME);
        frame.cut_top(FRAME);
        let sill = frame.cut_bottom(FRAME);
        for (picture, area) in [
            ("bench/post", frame.cut_left(FRAME)),
            ("bench/post", frame.cut_right(FRAME)),
            ("bench/sill", sill),
        ] {
            let size = self.easel.size_of(picture);
            self.easel.tile(picture, area, size * (FRAME / size.x.min(size.y)), 0.0, Color::WHITE);
        }
        for corner in bench.board.grown(FRAME / 2.0).corners() {
            let at = Vec2::new(corner.x, corner.y.max(bench.board.min.y));
            self.easel.fit(
                "bench/corner",
                Rect::from_centre(at, Vec2::splat(44.0)),
                0.0,
                Color::WHITE,
            );
        }
    }

    fn belt(&mut self) {
        let (bench, effects) = (&self.play.bench, &self.play.effects);
        let mut band = bench.belt;
        let flap = band.cut_right(3.0 * bench.cell);
        let tile = self.easel.size_of(&bench.belt_picture);
        let run = effects.belt.0 + effects.judder;
        for roller in 0..(band.size().x / ROLLER_GAP).min(40.0) as u8 {
            let at = band.max - Vec2::new((f32::from(roller) + 0.25) * ROLLER_GAP, -3.0);
            self.easel.fit(
                "bench/roller",
                Rect::from_centre(at, Vec2::splat(36.0)),
                run / 18.0,
                Color::WHITE,
            );
        }
        self.easel.tile(
            &bench.belt_picture,
            band,
            tile * (band.size().y / tile.y),
            run,
            Color::WHITE,
        );
        // It swings down toward the wall, so it is seen to grow deeper and darker.
        let open = arc(effects.flap / FLAP_SECONDS);
        let hanging = Rect { max: flap.max + Vec2::new(0.0, 0.7 * bench.cell * open), ..flap };
        self.easel.stretch(
            "bench/flap",
            hanging,
            EVERYWHERE,
            Color::WHITE.lerp(self.colour("stone-dark", 1.0), open),
        );
        let bulb = if self.play.game().is_warning() { "bench/bulb-red" } else { "bench/bulb-off" };
        let at = Vec2::new(bench.board.max.x + FRAME / 2.0, bench.board.min.y - 34.0);
        self.easel.fit(bulb, Rect::from_centre(at, self.easel.size_of(bulb)), 0.0, Color::WHITE);
    }

    fn wood(&mut self, blend: f32) {
        let (play, game) = (self.play, self.play.game());
        let state = game.state();
        let in_hand = play.held.as_ref().map(|&(id, _)| id).or(play.hands.picked);
        let on_belt =
            Rect { min: Vec2::new(play.bench.belt.min.x, EVERYWHERE.min.y), ..EVERYWHERE };
        let alarm = Color::WHITE.lerp(self.colour("coral", 1.0), 0.6 + 0.3 * self.pulse());
        for (id, plank) in play.planks.iter() {
            let mut area = play.bench.plank(plank.corner(blend), plank.stock);
            area.cut_top(area.size().y * plank.squash.max(0.0));
            let picture = picture_of(id, plank.stock);
            if plank.is_on_belt {
                let tint = if game.is_warning() { alarm } else { Color::WHITE };
                self.easel.stretch(&picture, area.moved(play.effects.judder, 0.0), on_belt, tint);
            } else if state.selected.contains(&id) {
                self.easel.stretch(&picture, area, EVERYWHERE, faded(Color::WHITE, 0.62));
                self.outline(area, "amber", 1.0);
                self.easel.fit(
                    "wood-fx/nail",
                    Rect::from_centre(area.centre(), Vec2::splat(0.46 * play.bench.cell)),
                    0.0,
                    Color::WHITE,
                );
            } else if state.hammer_out {
                let is_lit = self.is_worth_a_nail(id);
                let tint = if is_lit { Color::WHITE } else { Color::opaque(168, 156, 164) };
                self.easel.stretch(&picture, area, EVERYWHERE, tint);
                if is_lit {
                    self.outline(area, "cream-light", 0.7 + 0.3 * self.pulse());
                }
            } else if in_hand == Some(id) {
                self.easel.stretch(
                    &picture,
                    area.grown(3.0).moved(0.0, -3.0),
                    EVERYWHERE,
                    Color::WHITE,
                );
                self.outline(area.grown(3.0).moved(0.0, -3.0), "cream-light", 1.0);
            } else {
                self.easel.stretch(&picture, area, EVERYWHERE, Color::WHITE);
            }
        }
        if let Some((column, row)) = play.hands.cursor {
            let cell =
                play.bench.plank(play.bench.corner(column.into(), row.into()), Stock::Upholstery);
            let area = game.piece_at(column, row).map_or(cell, |piece| play.bench.area_of(piece));
            self.outline(area.grown(5.0), "mint", 1.0);
        }
    }

    /// Any piece may be first, but only those that could be finished light up.
    fn is_worth_a_nail(&self, id: PieceId) -> bool {
        let game = self.play.game();
        game.can_select(id) && (!game.state().selected.is_empty() || game.can_finish_from(id))
    }

    /// Where things will come to rest, and which cushions will be crushed.
    fn ghosts(&mut self) {
        let (play, game) = (self.play, self.play.game());
        let mut crushed = Vec::new();
        if let Some((_, preview)) = &play.held {
            for piece in preview.settled.iter().filter(|piece| !preview.slid.contains(piece)) {
                let area = play.bench.area_of(piece);
                self.easel.stretch(
                    &picture_of(piece.id, piece.stock),
                    area,
                    EVERYWHERE,
                    faded(Color::WHITE, 0.42),
                );
                self.outline(area, "mint", 0.9);
            }
            crushed.extend(&preview.crushed);
        } else if let Some((piece, victims)) = game.preview_drop().filter(|_| !game.finished()) {
            self.outline(play.bench.area_of(&piece), "cream-light", 0.3);
            crushed = victims;
        }
        crushed.extend(game.pieces().flat_map(|piece| game.preview_nail(piece.id)));
        crushed.sort();
        crushed.dedup();
        for area in crushed
            .into_iter()
            .filter_map(|id| play.planks.area(id, &play.bench).filter(|_| find(game, id).is_some()))
        {
            self.outline(area, "coral", 1.0);
            self.easel.fit(
                "wood-fx/crush",
                area.grown(-14.0 + 3.0 * self.pulse()),
                0.0,
                Color::WHITE,
            );
        }
    }

    fn effects(&mut self) {
        let (bench, effects) = (&self.play.bench, &self.play.effects);
        for leaver in &effects.leavers {
            let share = smooth(leaver.share);
            let area = Rect::from_centre(
                leaver.from.centre().lerp(leaver.to, share),
                leaver.from.size() * (1.0 - 0.55 * share),
            );
            let spin = (leaver.from.centre().x - leaver.to.x) / 300.0 * share;
            self.easel.fit(
                &leaver.picture,
                area,
                spin,
                faded(Color::WHITE, (5.0 * (1.0 - share)).min(1.0)),
            );
        }
        if let Some(age) = effects.broom {
            let across = bench.board.max.x - bench.board.size().x * smooth(age / SWEEP_SECONDS);
            let area =
                Rect::from_centre(Vec2::new(across, bench.board.max.y - 110.0), Vec2::splat(240.0));
            self.easel.fit("wood-fx/broom", area, 0.3, Color::WHITE);
        }
        for speck in &effects.specks {
            let area = Rect::from_centre(speck.at, Vec2::splat(speck.size));
            self.easel.fit(
                speck.picture,
                area,
                speck.spin * speck.life,
                faded(Color::WHITE, (3.0 * speck.life).min(1.0)),
            );
        }
    }
}

//! The map: the frog's district from above, the districts round it, the way home and the events.

use super::{GAP, district_badge, frog_icon};
use crate::city::reading::descendants;
use crate::city::scripts::{Barrier, During, Edible, Frog, Portal, Stroller, Traffic};
use crate::city::words::picture_of;
use crate::city::{CityAction, CityPlay, Show};
use crate::input::Key;
use crate::shell::kit::{Button, Cut, Screen, Text, Tone};
use crate::stage::{Mesh, overhead};
use fyrox::scene::node::Node;
use rules::city::{Access, BuildingId, BuildingIndex, City, District, Leads, Lot};
use rules::{Game, Rect, Ticks, Vec2};

/// The grid shows this many districts on each side of the frog's.
const STEPS: i32 = 2;
const MOST_EVENTS: usize = 5;

/// The picture of the place that the frog is in. It is painted when the map is opened.
#[derive(Default)]
pub struct Chart {
    ground: Rect,
    picture: Mesh,
}

impl Chart {
    pub fn of(city: &City, show: &Show) -> Self {
        let ground = match city.state().area.room.is_some() || city.level().districts.is_none() {
            true => city.extent(),
            false => District::bounds(),
        };
        let graph = &show.wings.graph;
        let lots = lots_here(city).filter_map(|lot| Some((lot, show.wings.template(lot.piece)?)));
        let nodes = lots.flat_map(|(lot, template)| {
            let stays = move |node: &Node| match template
                .roles
                .buildings
                .iter()
                .position(|&it| it == node.handle())
            {
                Some(index) => is_standing(city, lot.with(BuildingIndex(index))),
                None => !comes_and_goes(node),
            };
            let all = descendants(graph, template.root, stays)
                .take_while(move |_| stays(&graph[template.root]));
            all.map(move |node| (node, city.origin(lot)))
        });
        Self { ground, picture: overhead::paint(&show.art, ground, nodes) }
    }
}

fn lots_here(city: &City) -> impl Iterator<Item = Lot> {
    city.lots().iter().copied().filter(|lot| lot.district == city.state().area.district)
}

fn is_standing(city: &City, id: BuildingId) -> bool {
    city.level().building(id).is_some_and(|building| city.is_standing(id.lot, building))
}

fn comes_and_goes(node: &Node) -> bool {
    node.has_script::<Edible>()
        || node.has_script::<Frog>()
        || node.has_script::<Stroller>()
        || node.has_script::<Traffic>()
        || node.has_script::<During>()
        || node.has_script::<Barrier>()
        || node.has_script::<Portal>()
}

pub fn lay_out(play: &CityPlay, screen: &mut Screen, room: Rect) {
    let (city, height) = (play.city(), screen.button_height());
    let card = room.middle(1240.0, 850.0);
    screen.panel("panel/card", card);
    let mut room = card.inset(28.0, 22.0);
    let events = room.cut_bottom(screen.sized(84.0));
    room.cut_bottom(GAP);
    let mut side = room.cut_right(380.0);
    room.cut_right(2.0 * GAP);

    let area = city.state().area;
    let (district, _) =
        district_badge(city, &play.show, play.words.guide.home.text(), area.district);
    let name = area.room.map_or(district.as_str(), |room| play.show.wings.title(room));
    screen.text(name, room.cut_top(64.0), Text::TITLE);
    lay_out_chart(play, screen, room);

    let back = Button::new(play.words.belly.back.text(), CityAction::Close)
        .icon("icon/close")
        .tone(Tone::Go);
    screen.button(back.shortcuts(&[Key::Escape, Key::M]), side.cut_bottom(height));
    if city.level().districts.is_some() {
        side.cut_top(64.0);
        lay_out_grid(play, screen, side.cut_top(380.0));
        lay_out_way_home(play, screen, side.inset(0.0, GAP));
    }
    lay_out_events(play, screen, events);
}

fn lay_out_chart(play: &CityPlay, screen: &mut Screen, room: Rect) {
    let (city, Chart { ground, picture }) = (play.city(), &play.chart);
    let scale =
        ((room.size().x - 16.0) / ground.size().x).min((room.size().y - 16.0) / ground.size().y);
    let sheet = Rect::from_centre(room.centre(), ground.size() * scale);
    screen.panel("panel/toast", sheet.grown(8.0));
    screen.lay(picture, *ground, sheet);
    let pin = |at: Vec2, side: f32| {
        Rect::from_centre(sheet.min + (ground.nearest(at) - ground.min) * scale, Vec2::splat(side))
    };

    let found = city.visit(city.state().area.district).map_or(&[][..], |visit| &visit.buildings);
    for &id in found.iter().filter(|&&id| city.lots().contains(&id.lot) && is_standing(city, id)) {
        let Some(building) = city.level().building(id) else { continue };
        let badge = pin(city.origin(id.lot) + building.footprint.centre(), 62.0).moved(0.0, -34.0);
        screen.panel("panel/pill", badge);
        screen.picture("icon/building", badge.inset(10.0, 10.0).moved(0.0, -2.0));
    }
    for (id, spec) in city.portals().filter(|(id, _)| id.lot.district == city.state().area.district)
    {
        let icon = match city.access(id) {
            Access::Hidden => continue,
            _ if spec.building.is_some_and(|index| !found.contains(&id.lot.with(index))) => {
                continue;
            }
            Access::Barred(_) => "icon/lock",
            Access::Open if matches!(spec.leads, Leads::Starfall | Leads::FromStarfall) => {
                "icon/stars"
            }
            Access::Open if matches!(spec.leads, Leads::SideGame(_)) => "icon/play",
            Access::Open => "icon/portal",
        };
        let badge = pin(city.origin(id.lot) + spec.position, 46.0)
            .moved(0.0, if spec.building.is_some() { 30.0 } else { 0.0 });
        screen.panel("button/amber", badge);
        screen.picture(icon, badge.inset(7.0, 7.0).moved(0.0, -2.0));
    }
    let (frog, heading) = (city.frog().position, play.camera.heading());
    let ahead = Vec2::from_heading(heading) * 40.0;
    screen.tilted_picture("icon/here", pin(frog, 40.0).moved(ahead.x, ahead.y), heading, 1.0);
    screen.picture(&frog_icon(city.frog().tier), pin(frog, 56.0));
}

fn lay_out_grid(play: &CityPlay, screen: &mut Screen, grid: Rect) {
    let (city, side) = (play.city(), grid.size().x / (2 * STEPS + 1) as f32);
    let here = city.state().area.district;
    for district in here.around(STEPS) {
        let offset = here.offset_to(district);
        let steps = Vec2::new(offset.x / District::SIZE.x, offset.y / District::SIZE.y);
        let cell = Rect::from_centre(grid.centre() + steps * side, Vec2::splat(side - 4.0));
        screen.panel(if district == here { "button/green" } else { "panel/row" }, cell);
        // The next street can be seen from this one, so the neighbours are known, but faint.
        let (icon, opacity) = match city.visit(district) {
            None if district != District::HOME && here.steps_to(district) > 1 => {
                ("district/unknown".to_owned(), 0.35)
            }
            visit => (
                district_badge(city, &play.show, "", district).1,
                if visit.is_some() { 1.0 } else { 0.45 },
            ),
        };
        screen.tilted_picture(&icon, cell.inset(7.0, 7.0), 0.0, opacity);
        if city
            .visit(district)
            .is_some_and(|visit| visit.buildings.iter().any(|&id| is_standing(city, id)))
        {
            screen.picture(
                "icon/building",
                Rect::from_centre(cell.max - Vec2::splat(13.0), Vec2::splat(26.0)),
            );
        }
    }
}

fn lay_out_way_home(play: &CityPlay, screen: &mut Screen, room: Rect) {
    let (here, words) = (play.city().state().area.district, &play.words.map);
    let row = room.middle(f32::MAX, 110.0);
    screen.panel("panel/row", row);
    let mut row = row.inset(16.0, 10.0);
    screen.picture("district/home", row.cut_left(60.0));
    if let Some(way) = here.offset_to(District::HOME).direction() {
        screen.tilted_picture("icon/here", row.cut_right(60.0), way.heading(), 1.0);
    }
    let line = match here.steps_to(District::HOME) {
        0 => words.at_home.text().to_owned(),
        1 => words.home_is_next.text().to_owned(),
        count => words.home_is.with(&[("count", &count)]),
    };
    screen.text(&line, row.inset(6.0, 0.0), Text::BODY);
}

/// What is on now, and then what comes soonest.
fn lay_out_events(play: &CityPlay, screen: &mut Screen, strip: Rect) {
    let (city, words) = (play.city(), &play.words);
    let times =
        city.level().calendar.iter().filter_map(|schedule| match city.time_left(schedule.what) {
            Some(left) => Some((false, left, schedule.what)),
            None => Some((true, city.time_until(schedule.what)?, schedule.what)),
        });
    let mut times: Vec<(bool, Ticks, _)> = times.collect();
    times.sort();
    times.dedup();
    for ((is_coming, time, what), chip) in times.into_iter().zip(strip.columns::<MOST_EVENTS>(6.0))
    {
        screen.panel(if is_coming { "panel/row" } else { "panel/row-selected" }, chip);
        let mut room = chip.inset(10.0, 10.0);
        screen.picture(&picture_of("icon", what.id()), room.cut_left(46.0));
        let phrase = if is_coming { &words.map.soon } else { &words.map.now };
        let when = phrase.with(&[("seconds", &time.seconds().0.ceil())]);
        screen.text(&when, room.cut_bottom(room.size().y / 2.0), Text { size: 20.0, ..Text::NOTE });
        screen.text(words.journal.events.title(what.id()), room, Text { size: 22.0, ..Text::BODY });
    }
}

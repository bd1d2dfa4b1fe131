//! The scripts of Most Important Person's scenes.

mod arena;
mod fixtures;
mod hero;
mod monster;
mod talents;

pub(crate) use arena::register_choices;
pub use arena::{Arena, Chapter, Facade, Fan, Roost, Setting};
pub use fixtures::{Checkpoint, Door, DropPoint, HeroLedge, OneWayDrop};
pub use hero::{Hero, Volunteer};
pub use monster::Monster;
pub use talents::{Boss, Chanter, Guard};

use super::HeroPlay;
use crate::stage::nodes::Cutout;
use fyrox::script::constructor::ScriptConstructorContainer;

pub(crate) fn register(constructors: &ScriptConstructorContainer) {
    constructors.add::<Arena>("Arena");
    constructors.add::<Boss>("Boss");
    constructors.add::<Chanter>("Chanter");
    constructors.add::<Chapter>("Chapter");
    constructors.add::<Checkpoint>("Checkpoint");
    constructors.add::<Door>("Door");
    constructors.add::<DropPoint>("DropPoint");
    constructors.add::<Facade>("Facade");
    constructors.add::<Guard>("Guard");
    constructors.add::<Hero>("Hero");
    constructors.add::<HeroLedge>("HeroLedge");
    constructors.add::<Monster>("Monster");
    constructors.add::<OneWayDrop>("OneWayDrop");
    constructors.add::<Roost>("Roost");
    constructors.add::<Volunteer>("Volunteer");
}

type Turn<'a> = crate::shell::Turn<'a, HeroPlay>;

/// Gives a character another picture and a side to face, without marking either as a designer's.
fn dress(cutout: &mut Cutout, picture: &str, facing: i8) {
    if *cutout.picture != picture {
        cutout.picture.set_value_silent(picture.to_owned());
    }
    cutout.mirrored.set_value_silent(facing < 0);
}

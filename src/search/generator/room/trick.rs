//! What a win does with a special tile. Each twist turns on one trick.

use strum::EnumMessage;

use super::flaws::has_crush_within;
use super::idea::WinAnalysis;
use super::plan::Plan;
use super::push::{Crush, Push, any_two, pushes};
use crate::rules::sim::{Kind, Tile};
use crate::search::solver::Survey;

pub const SUPER: Tile = Tile::Creature(Kind::Super);
pub const EGG: Tile = Tile::Creature(Kind::Egg);
pub const HATCHED: Tile = Tile::Creature(Kind::Hatched);

/// An egg that can be crushed within this many moves is one that a player will think of crushing.
const EASY_EGG: usize = 5;

/// Each displays as its caption, which says what the trick is. Its message is the room's nudge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, EnumMessage)]
pub enum Trick {
    #[strum(to_string = "Spring cleaning: one block is only in the way, so burn it.")]
    #[strum(message = "You have more blocks than you need, and a way to lose one.")]
    Burn,
    #[strum(to_string = "Vacancy: a beast falls in the cell that a burnt block left.")]
    #[strum(message = "A block is taking up the very cell where you want a beast.")]
    Vacancy,
    #[strum(to_string = "Trimmed: burn the front of a train, and strike with the rest.")]
    #[strum(message = "A train that ends at an explosive wall can still move.")]
    Trim,
    #[strum(to_string = "Errand: a block is pushed round a corner, only to be burnt.")]
    #[strum(message = "The block that has to go is not yet in line with the explosive wall.")]
    Errand,
    #[strum(to_string = "No evidence: the block that made a crush is then burnt.")]
    #[strum(message = "After the first crush, the block that made it is in the way.")]
    SpentWeapon,
    #[strum(to_string = "Hot seat: the wall that burns a block also pins a beast.")]
    #[strum(
        message = "The explosive wall has two jobs here: first one with a block, then one with a beast."
    )]
    HotSeat,
    #[strum(to_string = "Demolition: a hatched beast burns a block for you.")]
    #[strum(message = "Stand so that its way to you is to push a block into the explosive wall.")]
    Demolition,
    #[strum(to_string = "Thick skin: the sandwich is bait, and only a wall will do.")]
    #[strum(message = "Two blocks will not do it. Which wall can you get it to stand against?")]
    ThickSkin,
    #[strum(to_string = "Unpadded: the super-beast falls where a block stood.")]
    #[strum(message = "The wall that you need has a block in front of it.")]
    Padding,
    #[strum(to_string = "Long arm: the blocks join up, and a train reaches the wall.")]
    #[strum(message = "Blocks that are no use as a sandwich can still be a train.")]
    LongArm,
    #[strum(to_string = "Odd couple: a sandwich for one, and a wall for the other.")]
    #[strum(message = "Give the plain beast the sandwich, and save the wall for the super-beast.")]
    OddCouple,
    #[strum(to_string = "Biggest first: the super-beast must fall before the other.")]
    #[strum(message = "Leave the easier one for last.")]
    BiggestFirst,
    #[strum(to_string = "Anvil, then hammer: the block that pinned one crushes the next.")]
    #[strum(message = "Sandwich the first, and then get behind the block that pinned it.")]
    AnvilToHammer,
    #[strum(to_string = "Lightning twice: two fall in the very same cell.")]
    #[strum(message = "One cell is the place for both crushes.")]
    SameSpot,
    #[strum(to_string = "Turnabout: the block that would pin a plain beast is your weapon.")]
    #[strum(message = "Find the sandwich that fails, and get behind its far block.")]
    Turnabout,
    #[strum(to_string = "Egg timer: an egg is crushed in its nest, with little time to spare.")]
    #[strum(message = "The egg will not come to you. Count the moves that bring a block to it.")]
    JustInTime,
    #[strum(to_string = "Breakfast first: crush the egg, and only then the hunter.")]
    #[strum(message = "The beast can wait, and the egg cannot.")]
    EggFirst,
    #[strum(to_string = "Patience: nothing can crush the egg in time, so let it hatch.")]
    #[strum(message = "What hatches will come to you. Use the time to get ready.")]
    Incubate,
    #[strum(to_string = "Pick one: crush one egg, and leave the other to hatch.")]
    #[strum(message = "Only one of the eggs should be crushed as an egg.")]
    OneOfTwo,
    #[strum(to_string = "Spare the egg: you could crush it, but it must be left to hatch.")]
    #[strum(message = "The easy crush is a trap. What could a hatched beast do for you?")]
    SpareTheEgg,
    #[strum(to_string = "Pushy: let the hatched beast move a block, and then strike.")]
    #[strum(message = "Let it push, and see where that leaves it.")]
    Shove,
    #[strum(to_string = "Room service: the hatched beast delivers the block that you need.")]
    #[strum(
        message = "No block is where you need it. Stand so that the hatched beast pushes one there."
    )]
    Delivery,
    #[strum(to_string = "Own goal: the hatched beast puts the pinning block in place.")]
    #[strum(message = "Let it push a block, and use that block as the back of a sandwich.")]
    OwnAnvil,
    #[strum(to_string = "Return to sender: it pushes a block, and you crush by pushing back.")]
    #[strum(message = "Let it push a block your way, and then answer in kind.")]
    ReturnToSender,
    #[strum(to_string = "Teamwork: you push a block, it pushes it on, and you strike with it.")]
    #[strum(message = "Put a block where the hatched beast will want to push it.")]
    Relay,
    #[strum(to_string = "Back to back: another creature is all the pin that it takes.")]
    #[strum(message = "Anything but floor pins a hatched beast, even its friends.")]
    BodyPin,
    #[strum(to_string = "Friendly fire: the hatched beast makes a crush for you.")]
    #[strum(message = "Stand so that the hatched beast pushes a block at the other one.")]
    FriendlyFire,
    #[strum(to_string = "You load, it fires: it crushes with a block that you set up.")]
    #[strum(
        message = "Put a block between the two of them, and let the hatched beast do the rest."
    )]
    LoadedGun,
}

impl Trick {
    /// Whether the win does it.
    pub fn is_in(self, win: &WinAnalysis<'_>) -> bool {
        let any = |is_wanted: &dyn Fn(&Push) -> bool| win.pushes.iter().any(is_wanted);
        let any_crush = |is_wanted: &dyn Fn(Crush) -> bool| any(&|push| push.crushes(is_wanted));
        let pair = |is_pair: &dyn Fn(&Push, &Push) -> bool| any_two(win.pushes.iter(), is_pair);
        let victims: Vec<_> = win.crushes().filter_map(|push| Some(push.crush?.victim)).collect();
        let eggs_crushed = victims.iter().filter(|&&victim| victim == EGG).count();
        let eggs_hatched = win.plan.grid.places_of(EGG).count() - eggs_crushed;
        let is_strike = |push: &Push| push.is_players && push.crush.is_some();
        let is_delivery = |first: &Push, later: &Push| {
            !first.is_players && is_strike(later) && first.moves(later.front())
        };
        match self {
            Self::Burn => any(&|push| push.is_players && push.burns()),
            Self::Vacancy => {
                pair(&|first, later| later.crushes(|crush| Some(crush.at) == first.burnt_from))
            }
            Self::Trim => pair(&|first, later| {
                first.burns() && is_strike(later) && first.moves(later.front())
            }),
            Self::Errand => pair(&|first, later| {
                later.burns() && first.moves(later.front()) && first.direction != later.direction
            }),
            Self::SpentWeapon => pair(&|first, later| {
                first.crush.is_some() && later.burns() && first.front() == later.front()
            }),
            Self::HotSeat => pair(&|first, later| {
                first.burns() && later.crushes(|crush| crush.pin == Tile::Explosive)
            }),
            Self::Demolition => any(&|push| !push.is_players && push.burns()),
            Self::ThickSkin | Self::Turnabout => victims.contains(&SUPER),
            Self::Padding => any_crush(&|crush| {
                crush.victim == SUPER && win.plan.grid.get(crush.at) == Tile::Block
            }),
            Self::LongArm => {
                any(&|push| push.blocks.len() > 1 && push.crushes(|crush| crush.victim == SUPER))
            }
            Self::OddCouple => {
                any_crush(&|crush| crush.victim == Tile::BEAST && crush.pin == Tile::Block)
            }
            Self::BiggestFirst => matches!(victims[..], [SUPER, _, ..]),
            Self::AnvilToHammer => pair(&|first, later| {
                is_strike(later) && first.crushes(|crush| crush.pinning_block == later.front())
            }),
            Self::SameSpot => {
                pair(&|first, later| first.crushes(|one| later.crushes(|other| one.at == other.at)))
            }
            Self::JustInTime => any(&|push| {
                push.crushes(|crush| win.plan.grid.get(crush.at) == EGG)
                    && push.turn + 1 >= win.plan.hatch as usize
            }),
            Self::EggFirst => matches!(victims[..], [EGG, _, ..]),
            Self::Incubate => eggs_crushed == 0 && eggs_hatched > 0,
            Self::OneOfTwo => eggs_crushed > 0 && eggs_hatched > 0,
            Self::SpareTheEgg => eggs_crushed == 0 && eggs_hatched > 0,
            Self::Shove => any(&|push| !push.is_players),
            Self::Delivery => pair(&is_delivery),
            Self::OwnAnvil => pair(&|first, later| {
                !first.is_players && later.crushes(|crush| first.moves(crush.pinning_block))
            }),
            Self::ReturnToSender => pair(&|first, later| {
                is_delivery(first, later) && first.direction == later.direction.opposite()
            }),
            Self::Relay => pair(&|middle, last| {
                is_delivery(middle, last)
                    && any(&|first| {
                        first.is_players && first.turn <= middle.turn && first.moves(last.front())
                    })
            }),
            Self::BodyPin => {
                any(&|push| push.is_players && push.crushes(|crush| crush.pin.creature().is_some()))
            }
            Self::FriendlyFire => any(&|push| !push.is_players && push.crush.is_some()),
            Self::LoadedGun => pair(&|first, later| {
                first.is_players
                    && !later.is_players
                    && later.crush.is_some()
                    && first.moves(later.front())
            }),
        }
    }

    /// Whether what the caption says of other ways to play is true of the room.
    pub fn is_set_up(self, win: &WinAnalysis<'_>) -> bool {
        let (plan, hatch) = (win.plan, win.plan.hatch as usize);
        let can_crush_egg = |moves| has_crush_within(&plan.start(), moves, &[Kind::Egg]);
        match self {
            Self::Turnabout => {
                let mut strikes =
                    win.crushes().filter(|push| push.crushes(|crush| crush.victim == SUPER));
                strikes.any(|push| would_pin_a_plain_beast(plan, push))
            }
            Self::JustInTime => win.crushes().any(|push| push.crushes(|crush| crush.victim == EGG)),
            Self::Incubate => !can_crush_egg(hatch),
            Self::SpareTheEgg => can_crush_egg(hatch.min(EASY_EGG)),
            _ => true,
        }
    }
}

/// Whether the front block of `strike` pins a beast in a quicker win of the same room made plain.
fn would_pin_a_plain_beast(plan: &Plan, strike: &Push) -> bool {
    let start = plan.made_plain().start();
    let mut survey = Survey::new(&start);
    let win = survey.par(strike.turn - 1, usize::MAX).and_then(|par| survey.first_win_of(par));
    let pins = |push: &Push| push.crushes(|crush| crush.pinning_block == strike.front());
    win.is_some_and(|win| pushes(start, &win).iter().any(pins))
}

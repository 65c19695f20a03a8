//! The keys by which an entry of the catalogue chooses its wording, as in `{ $container -> [stack] … }`.

use super::{Container, Guarantee, Measure, Priority};
use crate::words::{Message, ToMessage};

macro_rules! keys {
    ($enum:ident: $($variant:ident = $key:literal),*) => {
        impl ToMessage for $enum {
            fn to_message(&self) -> Message {
                match self {
                    $(Self::$variant => $key.to_message(),)*
                }
            }
        }
    };
}

keys!(Container: Stack = "stack", Queue = "queue", Heap = "heap", CallStack = "call-stack");
keys!(Guarantee: None = "none", FewestMoves = "fewest-moves", Cheapest = "cheapest");
keys!(Measure: Moves = "moves", Cost = "cost");
keys!(Priority: Cost = "cost", CostAndEstimate = "cost-plus-estimate", Estimate = "estimate");

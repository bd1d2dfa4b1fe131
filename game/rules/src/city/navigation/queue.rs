//! What a search has yet to try, shortest first.
//!
//! Most routes are nearly straight, and most of what is queued never gets a turn. So only what
//! lies within a *horizon* is kept in order.

use std::{cmp::Reverse, collections::BinaryHeap};

/// Tickets, each with the estimated length of a route. Of equal lengths, the lowest ticket is first.
pub(super) struct Queue {
    horizon: f32,
    /// The length's bits, which order as positive floats do, and then the ticket.
    within: BinaryHeap<Reverse<u64>>,
    beyond: Vec<(f32, u32)>,
}

impl Queue {
    pub fn with_capacity(capacity: usize) -> Self {
        let (within, beyond) = (BinaryHeap::with_capacity(capacity), Vec::with_capacity(capacity));
        Self { horizon: 0.0, within, beyond }
    }

    #[inline]
    pub fn push(&mut self, estimate: f32, ticket: usize) {
        if estimate <= self.horizon {
            self.within.push(key(estimate, ticket as u32));
        } else {
            self.beyond.push((estimate, ticket as u32));
        }
    }

    /// The first within the horizon.
    #[inline]
    pub fn pop(&mut self) -> Option<(f32, usize)> {
        let Reverse(key) = self.within.pop()?;
        Some((f32::from_bits((key >> u32::BITS) as u32), key as u32 as usize))
    }

    pub fn widen(&mut self, horizon: f32) {
        self.horizon = horizon;
        let reached = self.beyond.extract_if(.., |&mut (estimate, _)| estimate <= horizon);
        reached.for_each(|(estimate, ticket)| self.within.push(key(estimate, ticket)));
    }
}

fn key(estimate: f32, ticket: u32) -> Reverse<u64> {
    Reverse(u64::from(estimate.to_bits()) << u32::BITS | u64::from(ticket))
}

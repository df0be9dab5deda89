//! Deals contacts into fours that share no moving body, and so can be solved at once.
//!
//! Each contact takes the first colour that neither of its bodies has yet. Any four of one colour
//! then go together.

use super::contact::Contact;
use super::solid::Solid;

/// Fills the lanes that are left over in a colour's last four.
pub const EMPTY: u32 = u32::MAX;
const COLOURS: usize = u32::BITS as usize;

#[derive(Default)]
pub struct Colouring {
    /// Indices of contacts.
    pub fours: Vec<[u32; 4]>,
    /// A bit for each colour that a body has.
    taken: Vec<u32>,
    /// The contacts still to be dealt, each with its colour.
    waiting: Vec<(u32, u32)>,
}

impl Colouring {
    /// Deals every contact that may push on a body that is awake.
    pub fn deal(&mut self, contacts: &[Contact], solids: &[Solid]) {
        self.fours.clear();
        self.taken.resize(solids.len(), 0);
        for (i, contact) in contacts.iter().enumerate() {
            let is_awake = |index: u32| solids[index as usize].is_awake;
            if contact.count > 0 && (is_awake(contact.b) || is_awake(contact.a)) {
                self.waiting.push((i as u32, 0));
            }
        }
        // A second round is needed only when a body has more contacts than there are colours.
        // Every round deals at least one.
        while !self.waiting.is_empty() {
            let sizes = self.colour(contacts, solids);
            self.place(sizes);
        }
    }

    /// Returns how many contacts took each colour, and last how many found none.
    fn colour(&mut self, contacts: &[Contact], solids: &[Solid]) -> [usize; COLOURS + 1] {
        let mut sizes = [0; COLOURS + 1];
        self.taken.fill(0);
        for (index, colour) in &mut self.waiting {
            let contact = &contacts[*index as usize];
            let (a, b) = (contact.a as usize, contact.b as usize);
            let free = !(self.taken[a] | self.taken[b]);
            let lowest = free & free.wrapping_neg();
            self.taken[a] |= if solids[a].is_awake { lowest } else { 0 };
            self.taken[b] |= if solids[b].is_awake { lowest } else { 0 };
            *colour = free.trailing_zeros();
            sizes[*colour as usize] += 1;
        }
        sizes
    }

    fn place(&mut self, sizes: [usize; COLOURS + 1]) {
        let (mut next_lane, mut fours) = ([0; COLOURS], self.fours.len());
        for (lane, size) in next_lane.iter_mut().zip(sizes) {
            *lane = 4 * fours;
            fours += size.div_ceil(4);
        }
        self.fours.resize(fours, [EMPTY; 4]);
        let lanes = self.fours.as_flattened_mut();
        let mut left = 0;
        for i in 0..self.waiting.len() {
            let (index, colour) = self.waiting[i];
            if let Some(lane) = next_lane.get_mut(colour as usize) {
                lanes[*lane] = index;
                *lane += 1;
            } else {
                self.waiting[left].0 = index;
                left += 1;
            }
        }
        self.waiting.truncate(left);
    }
}

//! Which seat is on which side. Side *k* holds seat *k*, and the sides alternate around the table, so
//! the number of sides says it all.

pub fn side_of(seat: usize, sides: usize) -> usize {
    seat % sides.max(1)
}

/// Those of one side, out of all in the order of their seats.
pub fn on_side<T>(seated: &[T], side: usize, sides: usize) -> impl Iterator<Item = &T> + Clone {
    seated.iter().skip(side).step_by(sides.max(1))
}

/// Each with what their side has, such as its total.
pub fn with_their<'a, T, U>(
    seated: &'a [T],
    by_side: &'a [U],
) -> impl Iterator<Item = (&'a T, &'a U)> {
    seated.iter().zip(by_side.iter().cycle())
}

/// Each with their partner, or with themselves where everyone plays alone.
pub fn with_partners<T>(seated: &[T], sides: usize) -> impl Iterator<Item = (&T, &T)> {
    seated.iter().zip(seated.iter().cycle().skip(sides))
}

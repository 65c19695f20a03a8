//! How a search's arrays grow. A small array grows fourfold, and a larger one goes straight to the `most` that it can
//! need. So a short search asks for little memory, and a long one never holds two large copies of an array.

const SMALLEST_ARRAY: usize = 256;

#[inline]
pub(super) fn push<T>(array: &mut Vec<T>, value: T, most: usize) {
    if array.len() == array.capacity() {
        grow(array, 1, most);
    }
    array.push(value);
}

#[inline]
pub(super) fn append<T: Copy>(array: &mut Vec<T>, values: &[T], most: usize) {
    if array.len() + values.len() > array.capacity() {
        grow(array, values.len(), most);
    }
    array.extend_from_slice(values);
}

#[cold]
fn grow<T>(array: &mut Vec<T>, more: usize, most: usize) {
    let larger = (4 * array.len() + more).max(SMALLEST_ARRAY);
    let capacity = if larger < most / 8 { larger } else { most };
    array.reserve_exact(capacity.saturating_sub(array.len()).max(more));
}

/* What the contracts in the engines speak of, in ACSL. Only scripts/prove reads this file. */
#include <stdbool.h>
#include <stdint.h>

/* Daggers, on a track as it is during one run. A place is its distance from the finish, and
 * next_shield(left) is the nearest place from `left` back to the start that is safe. */
/*@ axiomatic Daggers {
      logic integer next_shield(integer left);
      axiom not_before: \forall integer a; a <= next_shield(a);
      axiom the_first: \forall integer a, b;
          a <= next_shield(b) ==> next_shield(a) <= next_shield(b);
      predicate is_safe(integer left) = next_shield(left) == left;

      predicate passes(integer period, integer left);
      logic integer seconds_from(integer period, integer left);
      axiom in_reach: \forall integer period, left; left <= period ==>
          passes(period, left) && seconds_from(period, left) == left;
      axiom stuck: \forall integer period, left;
          left > period && next_shield(left - period) >= left ==> !passes(period, left);
      axiom jump: \forall integer period, left, next;
          left > period && next == next_shield(left - period) < left ==>
          (passes(period, left) <==> passes(period, next)) &&
          seconds_from(period, left) == period + seconds_from(period, next);
    } */

/* Conductors. entries_before(time) is sum_of_entries over the whole crew, up to FFWD_PLENTY. */
/*@ logic integer wait_at(integer time, integer pace) = (time + pace - 1) / pace * pace - time;
    logic integer sum_of_entries{L}(uint32_t *pace, integer count, integer time) =
        count <= 0 ? 0 : sum_of_entries(pace, count - 1, time) +
                         (time + pace[count - 1] - 1) / pace[count - 1];
    axiomatic Crew { logic integer entries_before(integer time); }

    // Counted from the moment after the end, a conductor enters at wait + k * pace for every k.
    predicate is_last_age(integer age, integer wait, integer pace, integer is_late) =
        (is_late != 0 ? 1 <= age <= pace : 0 <= age < pace) &&
        (-1 - age == wait - pace || -1 - age == wait - 2 * pace); */

/* Shuffler: from the key entry `previous` to `entry`, every window is `width` wide. The first is at
 * offset `from` of `window`, and the second at offset `to` of `next`. The proof of walk_key only
 * passes this on, and the provers get lost in the product, so there it is not spelt out. */
#ifdef PROVING_walk_key
/*@ axiomatic Shuffler {
      predicate crosses(integer previous, integer entry, integer width, integer window, integer
   from, integer next, integer to);
    } */
#else
/*@ predicate crosses(integer previous, integer entry, integer width, integer window, integer from,
                      integer next, integer to) =
        (next - window) * width + to == from + entry - previous && 0 <= to < width; */
#endif

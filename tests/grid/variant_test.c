#include "grid/geometry.h"
#include "grid/symmetry.h"
#include "support/suite.h"

static bool turn_keeps_peers(const gp_geometry *geometry, int turn)
{
    for (int a = 0; a < geometry->cell_count; a++) {
        const gp_cells *turned = &geometry->peers[gp_turn_cell(geometry->lattice, turn, a)];
        for (int b = 0; b < geometry->cell_count; b++) {
            if (gp_cells_has(&geometry->peers[a], b) !=
                gp_cells_has(turned, gp_turn_cell(geometry->lattice, turn, b)))
                return false;
        }
    }
    return true;
}

START_TEST(each_row_claims_only_what_its_rules_bear_out)
{
    for (int i = 0; i <= GP_VARIANT_ROWS; i++) {
        gp_variant variant = gp_variant_at(i);
        const gp_traits kind = gp_traits_of(variant);
        gp_rules bare = {.size = 9, .variant = variant};
        ck_assert((kind.is_unmarked || kind.has_marks) == (gp_rules_check(&bare, NULL) == GP_OK));
        if (!kind.is_unmarked)
            continue;
        const gp_geometry *geometry = gp_geometry_acquire(&bare);
        ck_assert(!kind.is_plain || geometry->house_count == 27);
        for (int turn = 0; turn < GP_TURN_COUNT; turn++)
            ck_assert(!(kind.turns >> turn & 1) || turn_keeps_peers(geometry, turn));
        gp_geometry_release(geometry);
    }
}
END_TEST

START_TEST(a_cage_withdraws_the_shortcuts_that_houses_allow)
{
    gp_rules rules = {.size = 9, .variant = GP_KILLER};
    for (int cages = 0; cages < 2; cages++) {
        const gp_geometry *geometry = gp_geometry_acquire(&rules);
        ck_assert(geometry->has_only_houses == (cages == 0));
        ck_assert(geometry->digits_interchange == (cages == 0));
        gp_geometry_release(geometry);
        ck_assert_int_eq(gp_rules_add_cage(&rules, 1 + cages, &cages, 1, NULL), GP_OK);
    }
}
END_TEST

static bool is_shaped(gp_variant variant)
{
    return gp_traits_of(variant).has_cages || gp_traits_of(variant).needs_regions;
}

START_TEST(a_list_names_the_variants_that_pass_its_test)
{
    gp_variant_text shaped = gp_list_variants(is_shaped);
    ck_assert_str_eq(shaped.text, "killer or jigsaw");
}
END_TEST

SUITE(variant_test, each_row_claims_only_what_its_rules_bear_out,
      a_cage_withdraws_the_shortcuts_that_houses_allow,
      a_list_names_the_variants_that_pass_its_test)

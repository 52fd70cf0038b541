#include "settings/tuning.h"

StudioProfileId studio_tuning_get_game(const StudioTuning *tuning)
{
    const double *chosen = studio_values_find(&tuning->values, &studio_game_profile);
    return chosen ? (StudioProfileId)*chosen : tuning->suggested_game;
}

const char *studio_tuning_get_chosen_game(const StudioTuning *tuning)
{
    const double *chosen = studio_values_find(&tuning->values, &studio_game_profile);
    return chosen ? studio_game_profile.choices[(int)*chosen].name : NULL;
}

StudioTuning studio_tuning_for_game_of(const StudioTuning *tuning, const StudioTuning *other)
{
    StudioTuning result = tuning ? *tuning : (StudioTuning){0};
    result.suggested_game = other->suggested_game;
    studio_values_adopt(&result.values, &other->values, &studio_game_profile);
    return result;
}

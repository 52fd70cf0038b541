/* Offers back the work that a crash left behind, on the action "offer-recovery". */
#pragma once

#include "model/recovery.h"
#include "window/host.h"

void scoria_add_recovery_controller(const ScoriaHost *host, ScoriaRecovery *recovery);

// The C++ wrapper, with every call. See UWhereforeSubsystem::GetNative.
#pragma once

#include "CoreMinimal.h"

THIRD_PARTY_INCLUDES_START
#include <wherefore.hpp>
THIRD_PARTY_INCLUDES_END

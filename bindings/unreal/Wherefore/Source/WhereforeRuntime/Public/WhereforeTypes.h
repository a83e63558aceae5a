#pragma once

#include "CoreMinimal.h"
#include "WhereforeTypes.generated.h"

/** How a request or a promise stands. These are in the order of the library's own. */
UENUM(BlueprintType)
enum class EWhereforeDealing : uint8
{
    Asked,
    Refused,
    Unanswered,
    Open,
    Kept,
    Broken,
    Released,
};

/** A line for a dialogue menu. */
USTRUCT(BlueprintType)
struct WHEREFORERUNTIME_API FWhereforeMenuLine
{
    GENERATED_BODY()

    /** What the player would say. */
    UPROPERTY(BlueprintReadOnly, Category = "Wherefore")
    FString Text;

    /** To pass to Ask. */
    UPROPERTY(BlueprintReadOnly, Category = "Wherefore")
    FString Question;
};

/** What a character says. */
USTRUCT(BlueprintType)
struct WHEREFORERUNTIME_API FWhereforeSpeech
{
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Wherefore")
    FString Text;

    /** The question that asks why, or empty. */
    UPROPERTY(BlueprintReadOnly, Category = "Wherefore")
    FString NextWhy;

    /** For each sentence, a key that is the same whenever its words are, to look up a recording by. */
    UPROPERTY(BlueprintReadOnly, Category = "Wherefore")
    TArray<FString> Keys;
};

/** An action that a character wants the game to perform. */
USTRUCT(BlueprintType)
struct WHEREFORERUNTIME_API FWhereforeWantedAction
{
    GENERATED_BODY()

    /** Its name in content. */
    UPROPERTY(BlueprintReadOnly, Category = "Wherefore")
    FString Action;

    /** The id in each role. */
    UPROPERTY(BlueprintReadOnly, Category = "Wherefore")
    TArray<FString> Roles;

    /** To pass to Done or Fail. */
    UPROPERTY(BlueprintReadOnly, Category = "Wherefore")
    int64 Ticket = 0;
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(FWhereforeOnLearned, const FString&, Who, int64, News, const FString&, Teller);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FWhereforeOnNews, const FString&, Who, int64, News);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FWhereforeOnName, const FString&, Who, const FString&, Name);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FWhereforeOnWants, const FString&, Who, const FWhereforeWantedAction&, Wanted);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FWhereforeOnPlanEnded, const FString&, Who, bool, bSuccessful);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(FWhereforeOnDealing, const FString&, Giver, const FString&, Taker, EWhereforeDealing, Standing);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FWhereforeOnHappened, int64, News);

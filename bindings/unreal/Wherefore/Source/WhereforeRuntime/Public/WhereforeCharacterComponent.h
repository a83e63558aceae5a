#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "WhereforeTypes.h"
#include "WhereforeCharacterComponent.generated.h"

class UWhereforeSubsystem;

/** Links an actor to a character, and repeats that character's events. Ending play retires nobody. */
UCLASS(ClassGroup = (AI), meta = (BlueprintSpawnableComponent))
class WHEREFORERUNTIME_API UWhereforeCharacterComponent : public UActorComponent
{
    GENERATED_BODY()

public:
    /** The character's id in content. It may be changed at any time, and while it is empty this stands for nobody. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wherefore")
    FString Id;

    /** It chooses its own goals, and does them off stage once this actor has gone. It needs content of edition 2. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Wherefore")
    bool bLivesByItself = false;

    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnLearned OnLearned;

    /** It also fires for what was wanted before this actor came. Report back with the subsystem's Done or Fail. */
    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnWants OnWants;

    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnPlanEnded OnPlanEnded;

    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnDealing OnDealingChanged;

protected:
    virtual void BeginPlay() override;
    virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
    friend class UWhereforeSubsystem;

    void Release();

    TWeakObjectPtr<UWhereforeSubsystem> Society;
    /** What Id was when the subsystem last looked, or empty if it has to look again. */
    FString LinkedId;
    /** It has yet to hear what its character wants. */
    bool bIsNew = false;
};

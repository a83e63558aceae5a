#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineBaseTypes.h"
#include "Subsystems/GameInstanceSubsystem.h"
#include "WhereforeTypes.h"
#include "WhereforeSubsystem.generated.h"

namespace wherefore
{
class World;
struct Change;
}
struct FWhereforeState;
class UWhereforeCharacterComponent;
class UWhereforeContent;

/**
 * The society. It belongs to the game instance, so it survives travel from map to map.
 * Entities are ids. A refused call changes nothing, logs why, sets LastError, and returns false, 0 or something empty.
 */
UCLASS()
class WHEREFORERUNTIME_API UWhereforeSubsystem : public UGameInstanceSubsystem
{
    GENERATED_BODY()

public:
    /** Game seconds for each second of play, from 0 up. */
    UPROPERTY(BlueprintReadWrite, Category = "Wherefore")
    float Pace = 1.0f;

    /** The most tasks done in one frame, from 1 up. It never alters a result. */
    UPROPERTY(BlueprintReadWrite, Category = "Wherefore")
    int32 Budget = 1000;

    /** Why the last call was refused, or empty if it was not. */
    UPROPERTY(BlueprintReadOnly, Category = "Wherefore")
    FString LastError;

    /** Teller is empty for what it knows first-hand. */
    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnLearned OnLearned;

    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnNews OnDisbelieved;

    /** A relation to the one named has begun, changed or ended. */
    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnName OnRelated;

    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnWants OnWants;

    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnPlanEnded OnPlanEnded;

    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnName OnQuestOffered;

    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnDealing OnDealingChanged;

    /** An event has happened, on stage or off. */
    UPROPERTY(BlueprintAssignable, Category = "Wherefore")
    FWhereforeOnHappened OnHappened;

    /** Starts afresh. Seed decides every roll of chance. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|State")
    bool Start(const TArray<UWhereforeContent*>& Content, int64 Seed);

    UFUNCTION(BlueprintPure, Category = "Wherefore|State")
    bool IsStarted() const;

    /** Keep these in a SaveGame. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|State")
    TArray<uint8> SaveState();

    UFUNCTION(BlueprintCallable, Category = "Wherefore|State")
    bool LoadState(const TArray<uint8>& Bytes);

    /** Runs one line of Wherefore's console, and gives its reply or why it was refused. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|State")
    bool Run(const FString& Line, FString& Reply);

    /** A tag such as es or en-AU. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|State")
    bool SetLanguage(const FString& Tag);

    /** Serves the web inspector on loopback, and returns its address. In a shipping build it does nothing. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|State")
    FString OpenInspector();

    /** Sets name, pronouns, at, control or any attribute. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Cast")
    bool SetText(const FString& Id, const FString& Key, const FString& Value);

    UFUNCTION(BlueprintCallable, Category = "Wherefore|Cast")
    bool SetNumber(const FString& Id, const FString& Key, double Value);

    UFUNCTION(BlueprintCallable, Category = "Wherefore|Cast")
    bool SetFlag(const FString& Id, const FString& Key, bool bValue);

    /** The actor whose component stands for a character, if it is in play. */
    UFUNCTION(BlueprintPure, Category = "Wherefore|Cast")
    AActor* FindActor(const FString& Id) const;

    /** Reports an event, and returns its news. Roles go from a name to an id. At is a place, or empty. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Events", meta = (AutoCreateRefTerm = "Seen"))
    int64 Report(const FString& Kind, const TMap<FString, FString>& Roles, const FString& At, const TArray<FString>& Seen);

    /** Returns whether it was new to the listener. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Events")
    bool Tell(const FString& Teller, const FString& Listener, int64 News);

    UFUNCTION(BlueprintPure, Category = "Wherefore|Events")
    bool Knows(const FString& Id, int64 News);

    UFUNCTION(BlueprintPure, Category = "Wherefore|Events")
    FString Describe(int64 News);

    /** From -1 to 1. */
    UFUNCTION(BlueprintPure, Category = "Wherefore|Minds")
    float Opinion(const FString& Holder, const FString& Target);

    /** Whether a condition holds as Me sees it. With Me empty, it is all-seeing. */
    UFUNCTION(BlueprintPure, Category = "Wherefore|Minds")
    bool Holds(const FString& Condition, const FString& Me, const FString& Other);

    /** What a character feels most, in the first person. */
    UFUNCTION(BlueprintPure, Category = "Wherefore|Minds")
    FString Bubble(const FString& Id);

    /** Its mood as ARKit's blend shapes, each from 0 to 1. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Minds")
    TMap<FName, float> BlendShapes(const FString& Id);

    /** Action is as the console writes it: bribe(guard). */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Plans")
    bool Goal(const FString& Id, const FString& Action);

    UFUNCTION(BlueprintCallable, Category = "Wherefore|Plans")
    bool Done(const FString& Id, int64 Ticket);

    /** Because is a clause to say, such as "the door was locked", or empty. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Plans")
    bool Fail(const FString& Id, int64 Ticket, const FString& Because);

    /** Returns whether the one asked agrees, and so has promised. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Plans")
    bool Request(const FString& Asked, const FString& Action, const FString& By, FString& Reply);

    /** What is worth asking now. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Speech")
    TArray<FWhereforeMenuLine> Questions(const FString& Speaker, const FString& By);

    /** Question is as the console writes it: about bruno. By, unless it is empty, learns what the answer gives away. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Speech")
    FWhereforeSpeech Ask(const FString& Speaker, const FString& Question, const FString& By);

    /** As Ask, for what a player typed. */
    UFUNCTION(BlueprintCallable, Category = "Wherefore|Speech")
    FWhereforeSpeech Say(const FString& Speaker, const FString& Typed, const FString& By);

    /** Every call, for C++: include WhereforeNative.h. Before Start it refuses them all. */
    wherefore::World& GetNative();

    virtual void Initialize(FSubsystemCollectionBase& Collection) override;
    virtual void Deinitialize() override;

private:
    friend class UWhereforeCharacterComponent;

    void OnTickStart(UWorld* Level, ELevelTick TickType, float DeltaSeconds);
    void Announce(const wherefore::Change& Change);
    void CatchUp(UWhereforeCharacterComponent& Character);
    void DrawLines(UWorld* Level);
    void Restart();

    TSharedPtr<FWhereforeState> State;
    TArray<TWeakObjectPtr<UWhereforeCharacterComponent>> Characters;
    FDelegateHandle TickHandle;
    /** Counts the starts and loads, each of which makes the frame's other changes stale. */
    int32 Era = 0;
};

// What the subsystem does each frame: move time on, and turn its changes into events.

#include "WhereforeSubsystem.h"

#include "Engine/GameInstance.h"
#include "Engine/World.h"
#include "GameFramework/WorldSettings.h"
#include "WhereforeCharacterComponent.h"
#include "WhereforeState.h"

static_assert(static_cast<uint32>(EWhereforeDealing::Released) == WHEREFORE_DEALING_STATUS_RELEASED);

static TOptional<FWhereforeWantedAction> WhereforeWantOf(const FWhereforeState& State, wherefore::Entity Planner)
{
    const std::optional<wherefore::Want> Want = *State.World.next(Planner);
    if (!Want)
    {
        return {};
    }
    FWhereforeWantedAction Wanted;
    Wanted.Action = FWhereforeState::Wide(Want->action);
    Wanted.Ticket = static_cast<int64>(Want->ticket);
    for (size_t Role = 0; Role < Want->role_count; Role++)
    {
        Wanted.Roles.Add(State.IdOf(Want->roles[Role]));
    }
    return Wanted;
}

void UWhereforeSubsystem::Initialize(FSubsystemCollectionBase& Collection)
{
    Super::Initialize(Collection);
    State = MakeShared<FWhereforeState>();
    TickHandle = FWorldDelegates::OnWorldTickStart.AddUObject(this, &UWhereforeSubsystem::OnTickStart);
}

void UWhereforeSubsystem::Deinitialize()
{
    FWorldDelegates::OnWorldTickStart.Remove(TickHandle);
    // Components may still end play after this, so it is emptied and not dropped.
    *State = FWhereforeState();
    Super::Deinitialize();
}

AActor* UWhereforeSubsystem::FindActor(const FString& Id) const
{
    for (const TWeakObjectPtr<UWhereforeCharacterComponent>& Character : Characters)
    {
        // FString compares without regard to letter case, as ids do.
        if (Character.IsValid() && !Id.IsEmpty() && Character->Id == Id)
        {
            return Character->GetOwner();
        }
    }
    return nullptr;
}

void UWhereforeSubsystem::Restart()
{
    Era++;
    for (const TWeakObjectPtr<UWhereforeCharacterComponent>& Character : Characters)
    {
        if (Character.IsValid())
        {
            Character->LinkedId.Empty();
        }
    }
}

void UWhereforeSubsystem::OnTickStart(UWorld* Level, ELevelTick, float DeltaSeconds)
{
    if (Level != GetGameInstance()->GetWorld() || !IsStarted())
    {
        return;
    }
    if (State->Inspector)
    {
        (void)State->Inspector->poll(State->World);
    }
    // Handlers may spawn and destroy actors, so this goes through a copy.
    const TArray<TWeakObjectPtr<UWhereforeCharacterComponent>> Present = Characters;
    for (const TWeakObjectPtr<UWhereforeCharacterComponent>& Character : Present)
    {
        if (Character.IsValid() && Character->LinkedId != Character->Id)
        {
            Character->Release();
            Character->LinkedId = Character->Id;
            Character->bIsNew = !Character->Id.IsEmpty();
            if (Character->bIsNew && Character->bLivesByItself)
            {
                SetText(Character->Id, TEXT("control"), TEXT("free"));
            }
        }
    }

    // This runs while the game is paused too, so that events and the inspector go on.
    const float Dilation = Level->IsPaused() ? 0.0f : Level->GetWorldSettings()->GetEffectiveTimeDilation();
    const double Seconds = DeltaSeconds * Dilation * FMath::Max(Pace, 0.0f);
    (void)State->World.advance(Seconds, static_cast<uint32>(FMath::Max(Budget, 1)));
    for (const std::string& Slip : *State->World.take_warnings())
    {
        UE_LOG(LogWherefore, Warning, TEXT("%s"), *FWhereforeState::Wide(Slip));
    }
    // What a handler changes waits for the next frame, so that handlers cannot keep one going for ever.
    std::vector<wherefore::Change> Changes;
    while (const std::optional<wherefore::Change> Change = State->World.drain())
    {
        Changes.push_back(*Change);
    }
    const int32 FrameEra = Era;
    for (size_t Index = 0; Index < Changes.size() && Era == FrameEra; Index++)
    {
        Announce(Changes[Index]);
    }
    for (const TWeakObjectPtr<UWhereforeCharacterComponent>& Character : Present)
    {
        if (Era == FrameEra && Character.IsValid() && Character->bIsNew && !Character->LinkedId.IsEmpty())
        {
            CatchUp(*Character.Get());
        }
    }
    DrawLines(Level);
}

void UWhereforeSubsystem::CatchUp(UWhereforeCharacterComponent& Character)
{
    Character.bIsNew = false;
    FWhereforeCall Call(*State, LastError);
    const wherefore::Entity Who = Call.The(Character.LinkedId);
    if (!Call)
    {
        return;
    }
    const TOptional<FWhereforeWantedAction> Wanted = WhereforeWantOf(*State, Who);
    if (Wanted.IsSet() && !Holds(TEXT("me.control == offstage"), Character.LinkedId, FString()))
    {
        Character.OnWants.Broadcast(State->IdOf(Who), Wanted.GetValue());
    }
}

void UWhereforeSubsystem::Announce(const wherefore::Change& Change)
{
    const FString Who = State->IdOf(Change.who), Other = State->IdOf(Change.other);
    const int64 News = static_cast<int64>(Change.news);
    const int32 ChangeEra = Era;
    // Sends an event from the subsystem, and then from each component that stands for the character.
    const auto Send = [&](auto& Own, auto Repeated, const auto&... Arguments)
    {
        Own.Broadcast(Who, Arguments...);
        for (const auto& Character : TArray<TWeakObjectPtr<UWhereforeCharacterComponent>>(Characters))
        {
            if (Era == ChangeEra && Character.IsValid() && Character->LinkedId == Who)
            {
                Character->bIsNew = Character->bIsNew && Change.kind != wherefore::ChangeKind::wants;
                (Character.Get()->*Repeated).Broadcast(Who, Arguments...);
            }
        }
    };

    using FCharacter = UWhereforeCharacterComponent;
    switch (Change.kind)
    {
    case wherefore::ChangeKind::learned:
        return Send(OnLearned, &FCharacter::OnLearned, News, Other);
    case wherefore::ChangeKind::disbelieved:
        return OnDisbelieved.Broadcast(Who, News);
    case wherefore::ChangeKind::related:
        return OnRelated.Broadcast(Who, Other);
    case wherefore::ChangeKind::wants:
        // The plan may have moved on since, and then there is nothing to perform.
        if (*State->World.ticket(Change.who) == Change.ticket)
        {
            Send(OnWants, &FCharacter::OnWants, WhereforeWantOf(*State, Change.who).GetValue());
        }
        return;
    case wherefore::ChangeKind::plan_ended:
        return Send(OnPlanEnded, &FCharacter::OnPlanEnded, Change.successful);
    case wherefore::ChangeKind::quest:
        return OnQuestOffered.Broadcast(Who, FWhereforeState::Wide(Change.quest));
    case wherefore::ChangeKind::dealing:
        return Send(OnDealingChanged, &FCharacter::OnDealingChanged, Other, static_cast<EWhereforeDealing>(*Change.status));
    case wherefore::ChangeKind::happened:
        return OnHappened.Broadcast(News);
    default:
        return;
    }
}

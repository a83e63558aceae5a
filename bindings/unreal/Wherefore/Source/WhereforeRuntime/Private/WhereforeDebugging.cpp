// The module itself, with its console commands and its debug lines.

#include "DrawDebugHelpers.h"
#include "Engine/GameInstance.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "HAL/IConsoleManager.h"
#include "Modules/ModuleManager.h"
#include "WhereforeCharacterComponent.h"
#include "WhereforeState.h"
#include "WhereforeSubsystem.h"

IMPLEMENT_MODULE(FDefaultModuleImpl, WhereforeRuntime)
DEFINE_LOG_CATEGORY(LogWherefore);

#if !UE_BUILD_SHIPPING
static TAutoConsoleVariable<bool> WhereforeLines(
    TEXT("Wherefore.Lines"), false, TEXT("Draws a line from each actor to those it is related to, from red for hate to green."));

static void WhereforeCommand(const TArray<FString>& Words, UWorld* Level, FOutputDevice& Output, bool bInspects)
{
    UWhereforeSubsystem* Society = Level ? UGameInstance::GetSubsystem<UWhereforeSubsystem>(Level->GetGameInstance()) : nullptr;
    FString Reply = TEXT("Wherefore needs a game that is being played.");
    if (Society != nullptr && bInspects)
    {
        Reply = Society->OpenInspector();
        Reply = Reply.IsEmpty() ? Society->LastError : Reply;
    }
    else if (Society != nullptr)
    {
        Society->Run(Words.Num() > 0 ? FString::Join(Words, TEXT(" ")) : FString(TEXT("help")), Reply);
    }
    Output.Log(Reply);
}

static FAutoConsoleCommandWithWorldArgsAndOutputDevice WhereforeRun(
    TEXT("Wherefore.Run"), TEXT("Runs one line of Wherefore's console, such as: opinion mara bruno"),
    FConsoleCommandWithWorldArgsAndOutputDeviceDelegate::CreateStatic(&WhereforeCommand, false));

static FAutoConsoleCommandWithWorldArgsAndOutputDevice WhereforeInspect(
    TEXT("Wherefore.Inspect"), TEXT("Serves the web inspector, and prints its address."),
    FConsoleCommandWithWorldArgsAndOutputDeviceDelegate::CreateStatic(&WhereforeCommand, true));
#endif

void UWhereforeSubsystem::DrawLines([[maybe_unused]] UWorld* Level)
{
#if !UE_BUILD_SHIPPING && ENABLE_DRAW_DEBUG
    if (!WhereforeLines.GetValueOnGameThread())
    {
        return;
    }
    for (const TWeakObjectPtr<UWhereforeCharacterComponent>& Character : Characters)
    {
        if (!Character.IsValid())
        {
            continue;
        }
        const wherefore::Entity Holder = *State->World.entity_by_id(FWhereforeState::Narrow(Character->Id));
        wherefore::Entity Last = wherefore::Entity::nobody;
        for (const wherefore::Perception& Tie : *State->World.relations_of(Holder))
        {
            const AActor* Target = Tie.valid && Tie.target != Last ? FindActor(State->IdOf(Tie.target)) : nullptr;
            if (Target != nullptr)
            {
                // Each draws its own half, so that a feeling which is not returned shows.
                Last = Tie.target;
                const FVector From = Character->GetOwner()->GetActorLocation();
                const float Share = (*State->World.opinion(Holder, Tie.target) + 1.0f) / 2.0f;
                DrawDebugLine(Level, From, (From + Target->GetActorLocation()) / 2.0, FColor::MakeRedToGreenColorFromScalar(Share),
                    false, -1.0f, 0, 3.0f);
            }
        }
    }
#endif
}

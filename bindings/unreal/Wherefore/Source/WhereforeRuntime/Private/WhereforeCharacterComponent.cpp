#include "WhereforeCharacterComponent.h"

#include "Engine/GameInstance.h"
#include "Engine/World.h"
#include "WhereforeSubsystem.h"

void UWhereforeCharacterComponent::BeginPlay()
{
    Super::BeginPlay();
    Society = UGameInstance::GetSubsystem<UWhereforeSubsystem>(GetWorld()->GetGameInstance());
    if (Society.IsValid())
    {
        Society->Characters.Add(this);
    }
}

void UWhereforeCharacterComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
    if (Society.IsValid())
    {
        Society->Characters.Remove(this);
        Release();
    }
    Society.Reset();
    Super::EndPlay(EndPlayReason);
}

void UWhereforeCharacterComponent::Release()
{
    if (bLivesByItself && !LinkedId.IsEmpty() && Society->IsStarted())
    {
        Society->SetText(LinkedId, TEXT("control"), TEXT("offstage"));
    }
    LinkedId.Empty();
}
